import { Canvas } from "../paint/canvas.ts";
import { INK, mix, tone, WHITE } from "../paint/colour.ts";
import { flame } from "../paint/motifs.ts";
import { C } from "../paint/palette.ts";
import { blob, both, box, leaf, limb, line, minus, oval, poly, ring, type Shape, spike } from "../paint/shapes.ts";
import type { Gear, Person } from "./cast.ts";

const pair = (shape: Shape): Shape => both(shape, 24);
type Wear = (p: Canvas, who: Person) => void;

const BEHIND: Partial<Record<Gear, Wear>> = {
  long: (p, { hair }) => p.part(hair, pair(limb("15,18,6 11,31,5 10,40,4"))).etch(pair(line("10,30 9,41"))),
  hood: (p, { hat }) => p.far(hat, oval(24, 26, 16, 17)),
};

const WORN: Partial<Record<Gear, Wear>> = {
  pack: (p) => p.part(C.bark, pair(limb("13,42,1.4 14,50,1.4"))),
  cap(p, { hat }) {
    p.part(hat, minus(oval(24, 15, 14, 12), box(0, 16, 48, 12))).mark(C.snow, oval(23, 10, 5, 4));
    p.lit(C.orange, oval(23, 11, 2), spike("23,10,1.5 24,6")).part(hat, oval(21, 16, 15, 2.6));
  },
  turban(p, { hat }) {
    p.part(hat, oval(24, 11, 16, 8)).etch(line("10,13 24,10 31,4 | 24,11 37,14 | 12,8 22,5"));
    p.part(C.red, oval(24, 12, 2.6, 3)).part(C.gold, pair(ring(11, 31, 2.5, 2.5, 1.2)));
  },
  spikes(p, { hair, hat }) {
    p.soft(
      hair,
      oval(24, 12, 12, 6),
      spike("16,14,5 4,8 | 19,10,5 13,1 | 26,10,5 28,0 | 31,12,5 42,3 | 33,16,4 45,14"),
    );
    p.part(hat, limb("12,17,1.5 24,15,1.5 36,17,1.5")).flat(INK, pair(line("16,21 21,23")));
  },
  glasses: (p) => p.flat(C.bark, pair(ring(18.5, 26.5, 5, 4.6, 1)), line("23,25 24,25")),
  board(p, { hat, trim }) {
    p.far(hat, box(13, 8, 22, 7)).part(hat, poly("3,8 24,2 45,8 24,13"));
    p.flat(trim, line("24,7 40,9 40,15"), box(39, 15, 3, 5));
  },
  brim(p, { hat }) {
    p.part(hat, oval(24, 15, 21, 4, -5)).part(hat, blob("13,14 16,5 25,2 32,5 35,13 24,15"));
    p.mark(C.bark, limb("12,13,1.5 24,14,1.5 36,12,1.5")).part(C.red, leaf("32,13,2.4 43,1"));
  },
  coif: (p, { hat, trim }) =>
    p.part(hat, blob("14,12 13,5 24,2 35,5 34,12 24,11")).lit(trim, box(23, 4, 2, 6), box(21, 6, 6, 2)),
  helmet(p, { hat }) {
    p.part(hat, minus(oval(24, 16, 14, 13), box(0, 17, 48, 14))).part(hat, limb("8,18,1.5 24,17,1.8 40,18,1.5"));
    p.part(C.slate, oval(24, 10, 4.6)).lit(C.shine, oval(24, 10, 3));
  },
  hood(p, { hat, trim }) {
    const opening = oval(24, 28, 12, 14);
    p.part(hat, minus(blob("24,1 24,1 36,9 41,26 36,39 24,42 12,39 7,26 12,9"), opening));
    p.mark(trim, oval(24, 28, 14, 16));
    flame(p, 24, 10, 7);
  },
  beard(p, { hair, gear }) {
    const tip = gear.includes("robe") ? 47 : 42;
    p.part(hair, blob(`12,28 17,33 24,33 31,33 36,28 34,38 24,${tip} 14,38`)).etch(line("20,39 21,42 | 27,39 26,43"));
    p.part(hair, pair(leaf("24,31,2 15,35"))).flat(C.wine, line("23,35 24,35"));
  },
  moustache: (p, { hair }) => p.flat(hair, pair(limb("23,31,1.2 19,32,1.6 15,30,0.6"))),
  bald: (p, { hair }) => p.part(hair, pair(leaf("22,21,2 12,25"))).flat(0xd09878, line("19,15 28,15 | 21,17 26,17")),
};

export function portrait(who: Person): Canvas {
  const { skin, hair, coat, trim, gear } = who;
  const bald = gear.includes("bald");
  const p = new Canvas(48, 48);
  for (const item of gear) BEHIND[item]?.(p, who);
  p.part(hair, bald ? pair(oval(12, 22, 4, 6)) : oval(24, 20, 14, 13));
  p.part(coat, oval(24, 51, 19, 13)).part(trim, oval(24, 39, 9, 4), spike("24,41,3 24,49"));
  p.part(skin, pair(oval(12, 27, 2.4, 3)), blob("24,9 34,13 36,25 32,34 24,38 16,34 12,25 14,13"));
  p.lit(skin, oval(23, 26, 10, 10)).lit(mix(skin, C.red, 0.25), pair(oval(16, 31, 2, 1)));
  p.lit(tone(skin, -1), line("24,29 24,30 23,30")).lit(C.wine, line("21,33 22,34 25,34 26,33"));
  const eye = bald ? ["", "", ".kkk.", "k...k"] : [".kkk.", "kwkkk", "wkkkw", "wiiiw", ".iii."];
  for (const x of [16, 27]) p.stamp(x, 24, eye, { k: INK, w: WHITE, i: mix(coat, INK, 0.45) });
  if (!bald) {
    p.part(hair, oval(24, 13, 12, 5), leaf("22,10,4 11,25 | 25,9,4 19,22 | 25,9,4 29,21 | 28,10,3.5 37,25"));
    p.lit(tone(hair, 1), line("15,14 18,12 22,11"));
  }
  for (const item of gear) WORN[item]?.(p, who);
  const card = new Canvas(48, 48).wash(mix(coat, 0xc8d0e8, 0.6), box(0, 0, 48, 48));
  return card.tint(WHITE, 0.3, oval(24, 24, 22)).paste(p.outline(), 0, 0);
}
