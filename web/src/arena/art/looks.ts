import type { Catalog, UnitView } from "sonmat";
import type { Sprite } from "./sprites.ts";

/** The parts that a figure is put together from. Sizes are in pixels. */
export interface Look {
  body: Sprite;
  foot: Sprite;
  /** Streams behind its neck. */
  tail?: Sprite;
  left?: Sprite;
  right: Sprite;
  shot: Sprite;
  /** From its middle to its hands, and to its feet. */
  girth: number;
  height: number;
  /** The colour of what flies off when it is hit. */
  chips: number;
}

const LOOKS = {
  duellist: {
    body: "duellist",
    foot: "boot",
    tail: "scarf",
    left: "fireBlade",
    right: "iceBlade",
    shot: "knife",
    girth: 7,
    height: 21,
    chips: 0xe0454f,
  },
  goblin: { body: "goblin", foot: "paw", right: "cleaver", shot: "knife", girth: 7, height: 16, chips: 0x8cc957 },
  skeleton: { body: "skeleton", foot: "shin", right: "bow", shot: "arrow", girth: 6, height: 21, chips: 0xc3c7dc },
  ogre: { body: "ogre", foot: "hoof", right: "club", shot: "orb", girth: 12, height: 26, chips: 0xe08550 },
  knight: { body: "knight", foot: "greave", right: "greatsword", shot: "orb", girth: 15, height: 35, chips: 0x8a8fb0 },
} satisfies Record<string, Look>;

/** From this radius in pixels, a unit is drawn as the ogre. */
const BULKY_RADIUS = 12;

/** Goes by a unit's role, its size and how it fights, so that any pack has figures that suit it. */
export function lookOf(unit: UnitView, radius: number, isHero: boolean, catalog: Catalog): Look {
  const entry = catalog.units[unit.kind];
  if (isHero || entry?.role === "hero") return LOOKS.duellist;
  if (entry?.role === "boss") return LOOKS.knight;
  if (radius >= BULKY_RADIUS) return LOOKS.ogre;
  const blows = entry?.skills.flatMap((skill) => catalog.skills[skill]?.blows ?? []) ?? [];
  return blows.some((blow) => blow.shape === null) ? LOOKS.skeleton : LOOKS.goblin;
}
