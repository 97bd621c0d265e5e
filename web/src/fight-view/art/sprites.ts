import type { Side } from "sonmat";
import { el } from "../../shared/dom.ts";
import { pickFor } from "../../shared/pick.ts";
import { HEROES } from "./heroes.ts";
import { COIN, ITEMS, POUCH } from "./items.ts";
import { MONSTERS } from "./monsters.ts";
import { type Drawing, pictureOf } from "./pixels.ts";

const UNITS = new Map(Object.entries({ ...HEROES, ...MONSTERS }));
const GOODS = new Map(Object.entries(ITEMS));

/** A style sheet sizes it, as `--wide` times the size of a pixel. */
function sprite(drawing: Drawing, kind: string): HTMLImageElement {
  const { url, width } = pictureOf(drawing);
  return el("img", { src: url, alt: "", class: `sprite ${kind}`, style: `--wide: ${width}`, draggable: "false" });
}

/** A unit with no art of its own borrows a hero's or a monster's, by its side. */
export function unitSprite(kind: string, side: Side): HTMLImageElement {
  const { knight, rogue, mage } = HEROES;
  const { orc, troll, goblin, wolf, slime } = MONSTERS;
  const borrowed = pickFor(kind, side === "a" ? [knight, rogue, mage] : [orc, troll, goblin, wolf, slime]);
  return sprite(UNITS.get(kind) ?? borrowed, `side-${side}`);
}

export function itemIcon(id: string, slot: string | null): HTMLImageElement {
  return sprite(GOODS.get(id) ?? GOODS.get(slot ?? "") ?? POUCH, "icon");
}

export function coinIcon(): HTMLImageElement {
  return sprite(COIN, "coin");
}
