import { el } from "../../shared/dom.ts";
import { label } from "../../shared/words.ts";
import type { Session } from "../session.ts";
import type { Controls } from "../ui/overlays.ts";
import { page } from "../ui/parts.ts";
import { say } from "../words.ts";
import { creatureCard } from "./party.ts";

export function itemRow(
  session: Session,
  { button }: Controls<null>,
  id: string,
  aside: string,
  act: () => unknown,
): HTMLElement {
  const about = el("small", {}, label(session.context.content.items[id]?.description));
  return button(id, act, el("b", {}, session.itemName(id)), about, el("span", {}, aside));
}

export async function bag(session: Session): Promise<void> {
  await session.context.overlays.ask<null>((controls) => {
    const held = Object.entries(session.campaign.journal().inventory);
    const rows = held.map(([id, count]) => itemRow(session, controls, id, `×${count}`, () => useOn(session, id)));
    return page(
      "bag",
      controls,
      [say("bag")],
      el("div", { class: "rows" }, ...rows, rows.length === 0 && say("empty")),
    );
  }, null);
}

async function useOn(session: Session, item: string): Promise<void> {
  const verb = session.context.content.items[item]?.slot ? "equip" : "use";
  await session.context.overlays.ask<null>((controls) => {
    const { party, inventory } = session.campaign.journal();
    const cards = party.map((own) =>
      creatureCard(session, controls.button, own, () => session.order({ do: verb, item, creature: own.id })),
    );
    const heading = [say(verb, { item: session.itemName(item) }), el("small", {}, `×${inventory[item] ?? 0}`)];
    return page("party", controls, heading, el("div", { class: "body" }, el("div", { class: "team" }, ...cards)));
  }, null);
}
