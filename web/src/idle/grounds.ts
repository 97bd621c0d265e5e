import type { Content, Order } from "sonmat";
import { backdrop } from "../fight-view/art/scenery.ts";
import { unitSprite } from "../fight-view/art/sprites.ts";
import { button } from "../fight-view/controls.ts";
import type { Names } from "../fight-view/names.ts";
import { levelText } from "../fight-view/words.ts";
import { el } from "../shared/dom.ts";
import { term } from "../shared/terms.ts";
import { label } from "../shared/words.ts";
import { say } from "./words.ts";

/** A button for the camp and for each area, in the pack's order. */
export function grounds(
  content: Content,
  names: Names,
  chosen: string | null,
  go: (area: string | null) => void,
): HTMLElement {
  const place = (area: string | null, digit: number): HTMLElement => {
    const rows = content.encounters.filter((row) => row.area === area);
    const species = [...new Set(rows.flatMap((row) => row.species))];
    const levels = rows.flatMap((row) => row.levels);
    const range = [...new Set([Math.min(...levels), Math.max(...levels)])].join("–");
    const strongest = species.at(-1);
    const element = button(
      area === null ? "camp" : `hunt-${area}`,
      () => go(area),
      { isOn: area === chosen, digit, title: species.map((kind) => names.kind(kind)).join(", ") },
      el("b", {}, area === null ? say("camp") : term(area)),
      el("small", {}, area === null ? say("rest") : levelText(range)),
      strongest !== undefined && unitSprite(strongest, "b"),
    );
    element.style.setProperty("--backdrop", `url(${backdrop(area)})`);
    return element;
  };
  const areas = new Set(content.encounters.map((row) => row.area));
  return el("div", { class: "grounds" }, ...[null, ...areas].map(place));
}

/** A button for each trainer who is still to be beaten. */
export function challenges(content: Content, beaten: string[], give: (order: Order) => void): HTMLElement | false {
  const buttons = Object.entries(content.trainers)
    .filter(([trainer]) => !beaten.includes(trainer))
    .map(([trainer, { name, level }]) =>
      button(
        `challenge-${trainer}`,
        () => give({ do: "challenge", trainer }),
        {},
        `${label(name)} · ${levelText(level)}`,
      ),
    );
  return buttons.length > 0 && el("div", { class: "row" }, el("small", {}, say("challenge")), ...buttons);
}
