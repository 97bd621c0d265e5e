import type { Canvas } from "../paint/canvas.ts";
import { type Colour, INK, WHITE } from "../paint/colour.ts";
import { C } from "../paint/palette.ts";
import { box, limb, line, oval, type Shape, union } from "../paint/shapes.ts";

/** How to draw each species of a group, by id: on 64x64, facing left, standing on `GROUND`. */
export type Drawings = Record<string, (p: Canvas) => void>;

const GROUND = 60;

/** The eye on the right of the picture: k ink, w white, i iris. The young have round eyes, which narrow with age. */
const EYES = {
  bead: ["wk", "kk", "kk"],
  round: [".kk.", "kwkk", "kkkk", "kiik", ".kk."],
  wide: [".www.", "wwkww", "kkkww", "kikww", ".www."],
  bold: [".kkkk", "kwkwk", "kkkw.", "kiiw.", ".kk.."],
  fierce: ["....kk", "..kkkk", "kkkiwk", "kikiw.", ".kkk.."],
  sleepy: ["kkkkk", "wkkwk", "wiiw."],
  shut: [".kkk.", "k...k"],
  glow: ["...ii", ".iiwi", "iiwii", ".iii."],
  lamp: [".ii.", "iwki", "ikki", "ikki", ".ii."],
} as const;
type Eye = keyof typeof EYES;

function stampEye(p: Canvas, rows: readonly string[], x: number, y: number, iris: Colour): void {
  const left = x - Math.floor((rows[0]?.length ?? 0) / 2);
  p.stamp(left, y - Math.floor(rows.length / 2), rows, { k: INK, w: WHITE, i: iris });
}

/** One eye, for a head in profile. */
export function eye(p: Canvas, kind: Eye, x: number, y: number, iris: Colour = C.clay): void {
  stampEye(p, EYES[kind], x, y, iris);
}

/** Two eyes. Slanted ones are mirrored so that they frown; the rest keep their glint on the lit side. */
export function eyes(p: Canvas, kind: Eye, left: number, right: number, y: number, iris: Colour = C.clay): void {
  const slanted = kind === "fierce" || kind === "glow" || kind === "bold";
  stampEye(p, slanted ? EYES[kind].map((row) => [...row].reverse().join("")) : EYES[kind], left, y, iris);
  eye(p, kind, right, y, iris);
}

const MOUTHS = {
  smile: ["k..k", ".kk."],
  open: ["kkkk", "krrk", ".kk."],
  nose: ["kkk", ".k."],
  teeth: ["..rr..", "k....k", ".kkkk.", ".kwwk."],
  fangs: ["k.....k", ".kkkkk.", ".w...w."],
  frown: [".kkkk.", "k....k"],
} as const;

/** A mouth whose top centre is at (x, y). */
export function mouth(p: Canvas, kind: keyof typeof MOUTHS, x: number, y: number): void {
  p.stamp(x - Math.floor(MOUTHS[kind][0].length / 2), y, MOUTHS[kind], { k: INK, w: WHITE, r: 0xec6880 });
}

/** Legs from a hip at height `y` to the ground, one for each x, with the foot pointing forwards. */
export function legs(y: number, radius: number, ...xs: number[]): Shape {
  const leg = (x: number): Shape => limb(`${x},${y},${radius * 1.25} ${x},${GROUND - radius},${radius * 0.9}`);
  return union(...xs.flatMap((x) => [leg(x), oval(x - 1, GROUND - 1.6, radius + 0.8, 1.8)]));
}

/** A bird's bare legs and toes. */
export function shanks(y: number, ...xs: number[]): Shape {
  return union(...xs.flatMap((x) => [box(x, y, 2, GROUND - y), box(x - 3, GROUND - 1, 6, 1)]));
}

/** A band along the ground, to mark hooves and socks with. */
export const socks = (height: number): Shape => box(0, GROUND - height, 64, height + 2);

/** Rows of overlapping scales over the whole frame, to etch into a part. */
export function scales(size: number): Shape {
  const arcs: string[] = [];
  for (let row = 0; row * size < 90; row++)
    for (let x = (row % 2) * (size / 2); x < 64; x += size) {
      const y = row * (size - 2);
      arcs.push(
        `${x},${y} ${x + 1},${y + size / 2 - 1} ${x + size / 2},${y + size / 2} ${x + size - 1},${y + size / 2 - 1}`,
      );
    }
  return line(arcs.join(" | "));
}
