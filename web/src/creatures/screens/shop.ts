import type { News } from "sonmat";
import { el } from "../../shared/dom.ts";
import { isReward } from "../rewards.ts";
import type { Session } from "../session.ts";
import { choices, page } from "../ui/parts.ts";
import { say } from "../words.ts";
import { itemRow } from "./bag.ts";

type Deal = "buy" | "sell";

export async function shop(session: Session): Promise<void> {
  const ask = (): Promise<Deal | null> =>
    session.context.overlays.ask<Deal | null>(
      (controls) =>
        choices(controls, [
          ["buy", "buy", say("buy")],
          ["sell", "sell", say("sell")],
        ]),
      null,
    );
  for (let deal = await ask(); deal !== null; deal = await ask()) await counter(session, deal);
}

/** Drops the news of the gold and the item, which the page shows. The rest is of a quest that the deal completes. */
function afterDeal(all: News[]): News[] {
  const next = all.findIndex((news) => !isReward(news));
  return next < 0 ? [] : all.slice(next);
}

async function counter(session: Session, deal: Deal): Promise<void> {
  const { campaign, context } = session;
  const trade = (item: string): Promise<void> => session.order({ do: deal, item, count: 1 }, afterDeal);
  await context.overlays.ask<null>((controls) => {
    const { gold, inventory } = campaign.journal();
    const own = Object.keys(inventory).map((item) => ({ item, price: context.content.items[item]?.buy_back ?? 0 }));
    const rows = (deal === "buy" ? campaign.shop() : own).map(({ item, price }) =>
      itemRow(session, controls, item, `${say("gold", { gold: price })} · ×${inventory[item] ?? 0}`, () => trade(item)),
    );
    const heading = [say(deal), el("small", {}, say("gold", { gold }))];
    return page("shop", controls, heading, el("div", { class: "rows" }, ...rows));
  }, null);
}
