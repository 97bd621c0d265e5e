import { Canvas } from "../paint/canvas.ts";
import { BEASTS } from "./beasts.ts";
import { BIRDS } from "./birds.ts";
import { BURROWERS } from "./burrowers.ts";
import { CRAWLERS } from "./crawlers.ts";
import { HERDS } from "./herds.ts";
import { LEGENDS } from "./legends.ts";
import { SHELLED } from "./shelled.ts";
import { SPIRITS } from "./spirits.ts";
import { SWIMMERS } from "./swimmers.ts";

const GROUPS = [BEASTS, BIRDS, BURROWERS, CRAWLERS, HERDS, LEGENDS, SHELLED, SPIRITS, SWIMMERS];

/** Every species' battle sprite. Each has a drawing of its own, since shared bodies read as recolours. */
export function battlers(): [id: string, sprite: Canvas][] {
  return GROUPS.flatMap((group) => Object.entries(group)).map(([id, draw]) => {
    const p = new Canvas(64, 64);
    draw(p);
    return [id, p.outline()];
  });
}
