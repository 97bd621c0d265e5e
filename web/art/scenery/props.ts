import type { Canvas } from "../paint/canvas.ts";
import { type Colour, mix, tone } from "../paint/colour.ts";
import { crystal } from "../paint/motifs.ts";
import { C } from "../paint/palette.ts";
import { dice } from "../paint/random.ts";
import { box, cellX, cellY, limb, line, poly, puff, type Shape, spike } from "../paint/shapes.ts";

export const [WIDTH, HEIGHT] = [480, 320];
export const HORIZON = 108;

/** Steps from one colour to another down the picture, with a chequered seam between the steps. */
export function bands(p: Canvas, from: Colour, to: Colour, edges: number[]): void {
  edges.slice(1).forEach((bottom, i) => {
    const [top, colour] = [edges[i] ?? 0, mix(from, to, i / (edges.length - 2))];
    p.wash(colour, box(0, top, WIDTH, bottom - top));
    if (i > 0) p.wash(colour, new Set([...box(0, top - 3, WIDTH, 3)].filter((at) => (cellX(at) + cellY(at)) % 2)));
  });
}

/** Calls `place` across the width, about `gap` apart, with a size from 0 to 1. */
export function row(seed: number, gap: number, place: (x: number, size: number) => void): void {
  const roll = dice(seed);
  for (let x = roll(-gap / 2, 0); x < WIDTH + gap / 2; x += gap * roll(0.7, 1.3)) place(Math.round(x), roll(0, 1));
}

/** Calls `place` at random points between two heights. */
export function scatter(
  seed: number,
  count: number,
  top: number,
  bottom: number,
  place: (x: number, y: number) => void,
): void {
  const roll = dice(seed);
  for (let i = 0; i < count; i++) place(Math.round(roll(0, WIDTH)), Math.round(roll(top, bottom)));
}

export function mountain(p: Canvas, colour: Colour, x: number, height: number, cap?: Colour): void {
  const at = (u: number, v: number): string => `${x + u * height},${HORIZON + 6 - v * height}`;
  const shape = (...corners: [number, number][]): Shape => poly(corners.map(([u, v]) => at(u, v)).join(" "));
  p.flat(colour, shape([-1.3, 0], [-0.6, 0.55], [-0.45, 0.6], [0, 1], [0.35, 0.68], [0.5, 0.64], [1.3, 0]));
  if (cap)
    p.lit(cap, shape([-1, 1], [-0.6, 0.5], [-0.3, 0.58], [-0.2, 0.44], [0.05, 0.6], [0.3, 0.45], [0.7, 0.55], [1, 1]));
  p.tint(
    tone(colour, -2),
    0.35,
    shape([0, 1], [0.35, 0.68], [0.5, 0.64], [1.3, 0], [0.3, 0], [0.05, 0.35], [0.14, 0.55], [-0.04, 0.75]),
  );
}

export function tree(p: Canvas, leaves: Colour, trunk: Colour, x: number, y: number, size: number): void {
  const top = y - size * 1.9;
  p.soft(trunk, limb(`${x},${y},${size / 4.5} ${x},${y - size / 2},${size / 7} ${x + 2},${top},${size / 7}`));
  p.soft(tone(leaves, -1), puff(x, top + size * 0.2, size * 1.15, size * 0.8, size / 5));
  for (const [u, v] of [
    [0.5, 0],
    [-0.5, 0.05],
    [0, -0.4],
  ] as const)
    p.soft(leaves, puff(x + u * size, top + v * size, size * 0.6, size * 0.45, size / 7));
}

export function fir(p: Canvas, needles: Colour, x: number, y: number, height: number): void {
  p.soft(C.bark, box(x - 2, y - height / 4, 4, height / 4));
  for (let tier = 0; tier < 4; tier++) {
    const [base, half] = [y - height * (0.12 + tier * 0.18), height * (0.32 - tier * 0.06)];
    p.soft(needles, spike(`${x},${base},${half} ${x},${base - height * 0.38}`));
    p.mark(C.snow, puff(x - half / 3, base - height * 0.2, half * 0.9, height * 0.13, 2));
  }
}

export function boulder(p: Canvas, colour: Colour, x: number, y: number, r: number): void {
  p.part(
    colour,
    poly(
      `${x - r},${y} ${x - r * 0.9},${y - r * 0.7} ${x - r * 0.2},${y - r * 1.2} ${x + r * 0.7},${y - r * 0.9} ${x + r * 1.1},${y} ${x},${y + r * 0.2}`,
    ),
  );
  p.mark(
    tone(colour, 1),
    poly(`${x - r},${y - r * 0.7} ${x},${y - r * 1.5} ${x + r * 0.6},${y - r * 0.9} ${x},${y - r * 0.5}`),
  );
}

export function pillar(p: Canvas, colour: Colour, x: number, y: number, height: number): void {
  p.part(colour, box(x - 8, y - height, 16, height));
  for (const dx of [-4, 0, 4]) p.lit(tone(colour, -1), line(`${x + dx},${y - height} ${x + dx},${y}`));
  p.part(colour, box(x - 11, y - 6, 22, 6), box(x - 11, y - height, 22, 5));
}

export function cluster(p: Canvas, colour: Colour, x: number, y: number, height: number): void {
  for (const side of [-1, 1]) crystal(p, colour, x + side * height * 0.15, y, height * 0.62, side * 32);
  crystal(p, colour, x, y + 1, height, 4);
}
