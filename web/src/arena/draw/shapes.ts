// Hit shapes on the floor: as warnings before an enemy's blow, and as an overlay for whoever tunes them.

import type { Point, Shape } from "sonmat";
import type { EventOf } from "../../shared/battle.ts";
import type { Actor } from "../play/actor.ts";
import type { Lens } from "../play/lens.ts";
import type { Match } from "../play/match.ts";
import { DEPTH, type Easel, trace } from "./easel.ts";

export type Sweep = EventOf<"shape"> & { isHostile: boolean };

/** How long a shape that has struck stays to be seen. */
export const SWEEP_SECONDS = 0.4;

const DANGER = 0xff4a4a;
const FRIENDLY = 0x6fd37a;

function arc(radius: number, degrees: number): Point[] {
  return Array.from({ length: 29 }, (_, index) => {
    const angle = ((index / 28 - 0.5) * degrees * Math.PI) / 180;
    return [Math.cos(angle) * radius, Math.sin(angle) * radius];
  });
}

/** The outline as [ahead, left] from the shape's start, at `share` of its full reach. */
function corners(shape: Shape, share: number): Point[] {
  if (shape.kind === "circle") return arc(shape.radius * share, 360);
  if (shape.kind === "cone") return [[0, 0], ...arc(shape.radius * share, shape.degrees)];
  const [length, half] = [shape.length * share, shape.width / 2];
  return [
    [0, half],
    [length, half],
    [length, -half],
    [0, -half],
  ];
}

function outline(lens: Lens, shape: Shape, [x, y]: Point, [cos, sin]: Point, share = 1): Point[] {
  return corners(shape, share).map(([along, left]) => {
    const ahead = along + shape.offset;
    return lens.toScreen([x + ahead * cos - left * sin, y + ahead * sin + left * cos]);
  });
}

/** Where formulas give a shape its size, the catalog has 0, and only the event has the `size` that was used. */
export function sized(shape: Shape, size: Point | undefined): Shape {
  if (!size) return shape;
  const [first, second] = size;
  if (shape.kind === "box") return { ...shape, length: first, width: second };
  return shape.kind === "cone" ? { ...shape, radius: first, degrees: second } : { ...shape, radius: first };
}

function hasSize(shape: Shape): boolean {
  if (shape.kind === "box") return shape.length > 0 && shape.width > 0;
  return shape.radius > 0 && (shape.kind === "circle" || shape.degrees > 0);
}

/**
 * The shape of an enemy's next blow, which fills up until it lands. A shot has only a mark over the attacker, and so
 * has a shape whose size is not known until it strikes.
 */
export function drawTelegraph(easel: Easel, match: Match, { unit, placement, spot, look }: Actor): void {
  const time = unit.casting?.time ?? 0;
  const blow = match.blowsOf(unit.casting?.skill).find(({ at }) => at > time);
  if (!blow) return;
  const shape = blow.shape === null ? undefined : match.catalog.shapes[blow.shape];
  if (!shape || !hasSize(shape))
    return void easel.stamp("warning", [spot[0], spot[1] - look.height - 13], DEPTH.labels);
  const grown = (share: number): Point[] => outline(match.lens, shape, placement.drawn, placement.facing, share);
  trace(easel.ground.fillStyle(DANGER, 0.14).lineStyle(1, DANGER, 0.8), grown(1))
    .fillPath()
    .strokePath();
  trace(easel.ground.fillStyle(DANGER, 0.3), grown(Math.max(0, time) / blow.at)).fillPath();
}

export function drawSweep(easel: Easel, match: Match, sweep: Sweep, isOverlaid: boolean): void {
  const shape = match.catalog.shapes[sweep.shape];
  if (!shape) return;
  const points = outline(match.lens, sized(shape, sweep.size), sweep.position, sweep.facing);
  const left = 1 - (match.now - sweep.t) / SWEEP_SECONDS;
  if (sweep.isHostile) trace(easel.ground.fillStyle(0xffb08a, 0.55 * left ** 3), points).fillPath();
  if (!isOverlaid) return;
  const colour = sweep.isHostile ? DANGER : FRIENDLY;
  easel.air.fillStyle(colour, 0.2 * left).lineStyle(1, colour, Math.min(1, left * 2));
  trace(easel.air, points).fillPath().strokePath();
}

/** The circle of every body and shot where the rules have it, with a line for its facing. */
export function drawBodies({ air }: Easel, { view, lens }: Match): void {
  air.lineStyle(1, 0x8ff0ff, 0.9);
  const placements = [...view.units.flatMap((unit) => unit.placement ?? []), ...view.projectiles];
  for (const { position, facing, radius } of placements) {
    const rim = outline(lens, { kind: "circle", radius, offset: 0 }, position, facing);
    trace(air, rim).strokePath();
    air.lineBetween(...lens.toScreen(position), ...(rim[(rim.length - 1) / 2] ?? lens.toScreen(position)));
  }
}
