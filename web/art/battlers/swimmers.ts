import { INK, WHITE } from "../paint/colour.ts";
import { bolt, crown, droplet } from "../paint/motifs.ts";
import { C } from "../paint/palette.ts";
import { blob, both, box, leaf, limb, line, oval, poly, puff, spike, spots } from "../paint/shapes.ts";
import { type Drawings, eye, eyes, mouth } from "./anatomy.ts";

export const SWIMMERS: Drawings = {
  sliverel(p) {
    p.part(C.aqua, leaf("44,52,3 51,41 | 26,39,2.4 35,33"));
    p.part(0x8494e0, limb("24,42,5 28,49,3.4 27,56,3 37,57,2.6 45,51,1.4"), oval(22, 42, 7, 5.5)).mark(
      C.ice,
      oval(20, 47, 7, 3),
    );
    eye(p, "round", 21, 41, C.aqua);
    p.flat(INK, line("16,44 19,45"));
  },
  murkeel(p) {
    p.part(C.teal, leaf("53,45,4 57,28 | 22,26,3 33,19 | 25,32,3 36,30"), oval(41, 43, 7, 6));
    p.part(C.navy, limb("20,30,5.5 25,40,5 22,52,5 32,55,4.5 41,47,4 49,54,3 54,44,1.6")).mark(
      C.ice,
      limb("19,36,2 20,43,2 17,52,2"),
    );
    p.part(C.navy, oval(17, 29, 10, 6.5))
      .mark(C.ice, oval(14, 35, 9, 3))
      .etch(line("8,31 17,32"));
    p.flat(C.gold, line("9,31 5,35 6,42 | 15,33 13,38 14,43"));
    eye(p, "sleepy", 16, 27, C.gold);
  },
  fathomaw(p) {
    p.part(C.teal, spike("30,18,5 42,9 | 35,26,5 48,21 | 37,35,4 46,32"), leaf("57,42,5 57,22"));
    p.part(C.dusk, limb("26,24,9 34,35,7.5 27,51,8 42,54,6 54,51,4.5 57,40,2")).mark(C.ice, limb("26,37,3 20,50,3.4"));
    p.lit(C.aqua, spots("35,36,1.2 32,44,1.2 32,52,1.2 40,53,1.2 48,52,1.2"));
    p.part(C.wine, poly("6,26 24,24 24,36 8,38")).part(C.dusk, limb("25,33,5 15,39,3 5,38,2"));
    p.flat(WHITE, spike("6,37,1.2 6,32 | 12,37,1.2 12,33 | 7,26,1.4 8,32 | 15,27,1.4 15,33"));
    p.part(C.dusk, blob("3,25 9,18 22,14 32,20 30,30 20,27"), limb("19,15,1 16,6,0.8 9,5,0.8"));
    p.flat(C.yellow, oval(7, 8, 3.4))
      .lit(WHITE, oval(6, 7, 1.5))
      .flat(C.teal, line("11,42 8,47 10,53"));
    eye(p, "glow", 19, 21, C.yellow);
  },
  mistle(p) {
    p.part(C.snow, puff(32, 42, 12, 8, 3.5))
      .mark(C.ice, box(0, 47, 64, 5))
      .mark(C.pink, spots("24,45,1.4 37,45,1.4"));
    for (const [x, y] of [
      [25, 55],
      [32, 58],
      [39, 55],
    ] as const)
      droplet(p, x, y, 1.8);
    eyes(p, "bead", 27, 34, 42);
    mouth(p, "smile", 31, 44);
  },
  nimbell(p) {
    p.part(
      C.aqua,
      limb(
        "23,38,1.4 20,47,1.2 23,55,0.6 | 29,38,1.4 31,48,1.2 28,59,0.6 | 35,38,1.4 38,48,1.2 36,58,0.6 | 41,38,1.4 46,46,1.2 45,54,0.6",
      ),
    );
    p.part(C.ice, blob("19,37 21,24 32,17 43,24 45,37"), spike("32,19,3 35,12")).part(C.snow, puff(32, 38, 17, 4.5));
    eyes(p, "round", 26, 35, 28, C.blue);
    mouth(p, "smile", 31, 31);
  },
  cumulord(p) {
    p.part(C.blue, limb("24,36,2 21,48,1.6 25,59,0.6 | 32,36,2 34,48,1.6 30,60,0.6 | 40,36,2 44,48,1.6 41,59,0.6"));
    bolt(p, 11, 47, 24, 5);
    bolt(p, 53, 47, 24, -25);
    crown(p, C.gold, 32, 13, 15);
    p.part(C.slate, puff(32, 33, 30, 8, 5)).part(0x9ca8cc, puff(32, 24, 21, 13, 5));
    p.part(C.snow, both(leaf("30,30,2.6 16,34"), 30));
    eyes(p, "fierce", 24, 36, 23, C.yellow);
  },
  floepup(p) {
    p.part(C.aqua, poly("13,57 19,54 48,54 52,57 47,61 17,61"));
    p.part(C.snow, limb("26,47,8 36,51,5 44,49,2"), leaf("44,49,2 47,41 | 44,49,2 52,47")).mark(
      C.slate,
      spots("36,48,1.3 40,50,1 32,44,1 35,52,1"),
    );
    p.part(C.snow, leaf("29,52,2 34,57"));
    eyes(p, "round", 22, 29, 46, C.navy);
    mouth(p, "nose", 25, 50);
  },
  bergwhisker(p) {
    p.part(C.ice, poly("28,42 33,27 37,31 42,20 52,46")).mark(C.snow, poly("42,18 43,34 38,44 26,44 32,24"));
    p.part(0x7088b8, limb("20,38,10 26,49,11 43,53,7 54,55,3"), leaf("54,55,3 61,46")).mark(C.ice, oval(18, 53, 7, 8));
    p.part(0x7088b8, leaf("29,51,3.4 39,61")).part(WHITE, spike("14,42,1.8 12,55 | 22,42,1.8 22,55"));
    p.part(C.cream, oval(14, 41, 4.5, 3.4), oval(21, 41, 4.5, 3.4)).flat(INK, box(16, 38, 3, 2));
    p.wash(C.snow, line("9,40 4,38 | 9,42 4,44 | 26,40 30,39 | 26,42 30,44"));
    eyes(p, "sleepy", 14, 22, 35, C.navy);
  },
};
