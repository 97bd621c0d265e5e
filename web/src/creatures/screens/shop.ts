import { el } from "../../shared/dom.ts";
import type { Session } from "../session.ts";
import { choices, page } from "../ui/parts.ts";
import { refusalText, say } from "../words.ts";
import { itemRow } from "./bag.ts";
import { AUTOSAVE, writeSlot } from "./slots.ts";

type Deal = "buy" | "sell";

export async function shop(session: Session): Promise<void> {
  const ask = (): Promise<Deal | null> =>
    session.setting.overlays.ask<Deal | null>(
      (controls) =>
        choices(controls, [
          ["buy", "buy", say("buy")],
          ["sell", "sell", say("sell")],
        ]),
      null,
    );
  for (let deal = await ask(); deal !== null; deal = await ask()) await counter(session, deal);
}

async function counter(session: Session, deal: Deal): Promise<void> {
  const { campaign, setting } = session;
  // The gold and the counts on the page say all that the news would.
  const strike = async (item: string): Promise<void> => {
    const { refused } = campaign.order({ do: deal, item, count: 1 });
    if (refused === null) session.saveFailure = writeSlot(session, AUTOSAVE);
    else await session.tell(() => refusalText(refused));
  };
  await setting.overlays.ask<null>((controls) => {
    const { gold, inventory } = campaign.journal();
    const own = Object.keys(inventory).map((item) => ({ item, price: setting.content.items[item]?.buy_back ?? 0 }));
    const rows = (deal === "buy" ? campaign.shop() : own).map(({ item, price }) =>
      itemRow(session, controls, item, `${say("gold", { gold: price })} · ×${inventory[item] ?? 0}`, () =>
        strike(item),
      ),
    );
    const heading = [say(deal), el("small", {}, say("gold", { gold }))];
    return page("shop", controls, heading, el("div", { class: "rows" }, ...rows));
  }, null);
}
