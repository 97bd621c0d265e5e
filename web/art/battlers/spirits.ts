import { INK, WHITE } from "../paint/colour.ts";
import { crystal, flame, halo, sparkles } from "../paint/motifs.ts";
import { C } from "../paint/palette.ts";
import {
  blob,
  both,
  box,
  leaf,
  limb,
  line,
  minus,
  oval,
  poly,
  puff,
  ring,
  spike,
  spots,
  star,
} from "../paint/shapes.ts";
import { type Drawings, eyes, legs, mouth, scales } from "./anatomy.ts";

export const SPIRITS: Drawings = {
  capling(p) {
    p.part(C.cream, oval(31, 52, 7), legs(57, 1.6, 28, 35));
    p.part(C.violet, blob("19,45 23,37 32,33 41,37 45,46 32,46")).mark(C.cream, spots("27,39,2.4 37,38,1.8 39,44,1.8"));
    eyes(p, "bead", 28, 34, 51);
    mouth(p, "smile", 31, 54);
  },
  duskcap(p) {
    p.far(C.lilac, poly("17,33 47,33 50,51 44,48 40,52 23,52 19,48 14,51")).etch(line("19,37 17,47 | 45,37 47,47"));
    p.part(C.cream, blob("26,33 37,33 38,49 42,59 22,59 25,49")).mark(C.dusk, box(0, 30, 64, 14));
    p.part(C.violet, blob("9,34 20,26 29,16 39,13 37,20 44,27 55,33 32,36")).mark(
      C.pink,
      spots("24,28,2.6 32,21,2 39,30,2.4"),
    );
    eyes(p, "glow", 27, 35, 40, C.lime);
    mouth(p, "smile", 31, 46);
  },
  mycelord(p) {
    p.part(
      C.tan,
      both(limb("26,50,4 16,56,2.4 6,58,1 | 29,54,3 24,59,1.6 | 24,35,3 13,41,2 8,36,1.4 | 13,41,1.4 9,46,0.8")),
    );
    p.far(C.lilac, both(poly("10,20 24,20 22,33 18,29 15,34 12,29 8,31")));
    p.part(C.tan, blob("23,20 41,20 42,42 44,56 20,56 22,42")).mark(C.dusk, box(0, 20, 64, 12));
    p.part(C.snow, blob("22,34 31,32 40,34 38,45 30,56 24,45")).etch(line("27,38 28,46 | 34,38 33,47"));
    p.part(C.dusk, blob("2,21 11,9 32,3 53,9 62,21 32,23"))
      .mark(C.violet, oval(28, 7, 24, 9))
      .lit(C.lime, spots("16,14,3 31,9,3.4 46,14,3 31,19,1.6 55,19,1.4"));
    eyes(p, "glow", 26, 36, 28, C.lime);
  },
  sherdling(p) {
    p.part(C.coal, legs(56, 1.4, 28, 36), oval(32, 43, 8, 6));
    eyes(p, "lamp", 28, 35, 43, C.yellow);
    p.part(C.clay, poly("21,42 25,48 29,46 33,49 38,46 41,35 44,42 43,52 38,57 26,57 21,51"))
      .mark(C.cream, box(0, 51, 64, 2))
      .etch(line("33,49 31,53 33,56"));
    p.part(C.clay, poly("12,59 15,53 19,59"));
  },
  urnguard(p) {
    p.part(C.clay, both(limb("21,35,2.4 11,38,2.4 11,45,2.4")), both(oval(11, 48, 4.4)), legs(55, 2.6, 26, 38));
    p.part(C.clay, blob("24,26 40,26 47,37 41,54 23,54 17,37"))
      .mark(C.cream, box(0, 44, 64, 5))
      .mark(C.teal, line("20,47 24,45 28,47 32,45 36,47 40,45 44,47"));
    p.lit(C.gold, line("41,29 39,33 42,38 39,43")).lit(INK, oval(30, 35, 9, 3.6));
    p.part(C.teal, oval(32, 25, 12, 3), oval(32, 23, 8, 4), oval(32, 17, 2.4));
    eyes(p, "glow", 25, 34, 35, C.yellow);
  },
  censlet(p) {
    p.part(C.lilac, limb("32,42,1.4 29,36,2 35,31,2.6 32,26,1.4"));
    p.part(C.gold, both(limb("27,55,1.6 25,59,1.2")), both(ring(21, 48, 3.5, 3.5, 1.6)));
    p.part(C.gold, oval(32, 50, 10, 7))
      .part(C.clay, oval(32, 43, 8, 2.4))
      .lit(C.orange, oval(32, 43, 5, 1.2));
    eyes(p, "shut", 27, 35, 50);
    mouth(p, "smile", 31, 52);
    sparkles(p, "43,35,2");
  },
  thurifume(p) {
    halo(p, 31, 12, 9);
    p.part(
      C.lilac,
      limb("32,44,3 35,37,5 31,29,8 | 26,32,3 17,34,2.4 14,29,2.4 | 38,32,3 47,32,2.4 50,26,2.4"),
      oval(30, 23, 8, 7),
    );
    p.part(C.snow, both(leaf("29,27,2 20,30"), 29), leaf("29,27,3.4 27,40"));
    p.part(C.gold, both(limb("25,54,2 21,59,1.5 | 21,48,1.5 16,46,1.5 16,42,1")), oval(32, 50, 13, 7)).lit(
      C.red,
      spots("25,51,1.6 32,52,1.6 39,51,1.6"),
    );
    p.part(C.clay, oval(32, 44, 11, 2));
    flame(p, 50, 23, 10);
    eyes(p, "shut", 26, 33, 23);
  },
  drippick(p) {
    p.part(C.ice, poly("23,38 41,38 38,49 32,60 26,49"), spike("22,38,2 21,47 | 42,38,2 43,49")).mark(
      C.snow,
      spike("26,38,2 30,56"),
    );
    p.part(C.stone, poly("19,39 23,33 33,31 42,33 45,39"));
    eyes(p, "round", 28, 35, 44, C.blue);
    mouth(p, "smile", 32, 48);
  },
  stalagfrost(p) {
    p.part(C.slate, both(limb("24,38,3 14,39,3"))).part(C.ice, both(spike("12,39,4.4 10,56")));
    crystal(p, C.aqua, 15, 38, 11, -22);
    crystal(p, C.aqua, 49, 38, 11, 22);
    p.part(C.slate, poly("19,60 23,36 27,24 32,10 37,25 41,36 46,60")).mark(
      C.ice,
      poly("20,8 44,8 42,34 37,29 34,34 31,28 27,33 22,30"),
    );
    p.etch(line("22,52 30,54 | 36,50 43,49"));
    eyes(p, "fierce", 27, 36, 38, C.aqua);
    mouth(p, "frown", 32, 44);
  },
  conelet(p) {
    p.part(C.pine, both(leaf("27,51,1.6 17,47")), legs(57, 1.2, 29, 35));
    p.part(C.bark, blob("32,35 40,42 41,52 32,58 23,52 24,42"))
      .etch(scales(6))
      .part(C.tan, oval(31, 48, 6, 4));
    p.part(C.snow, puff(32, 38, 8, 4, 2), spike("32,37,4 35,29"));
    eyes(p, "bead", 28, 34, 48);
  },
  frostfir(p) {
    p.part(C.bark, both(limb("30,50,3 27,57,2.4 21,59,1.2")));
    p.part(C.pine, poly("32,30 53,52 44,50 39,54 32,51 25,54 20,50 11,52")).mark(C.snow, spots("12,52,5 52,52,5"));
    p.part(C.pine, poly("32,18 49,41 41,40 32,44 23,40 15,41")).mark(C.snow, spots("15,41,4 49,41,4"));
    p.part(C.snow, poly("33,9 43,28 37,26 32,29 27,26 21,28"));
    eyes(p, "sleepy", 27, 35, 35, C.blue);
    mouth(p, "smile", 31, 38);
  },
  peekmask(p) {
    p.part(C.dusk, limb("33,43,9 39,52,4.5 47,52,2 48,47,0.8"), spots("19,50,2.4"));
    p.part(C.cream, oval(29, 42, 9, 10, -10)).mark(C.red, spots("22,45,2 35,44,2 28,35,1.5"));
    eyes(p, "shut", 25, 32, 40);
    p.lit(INK, minus(oval(29, 46, 4.5, 3.5), oval(29, 43, 6, 3)));
  },
  grimvisor(p) {
    p.part(C.violet, limb("34,40,5 42,52,3 52,47,2.4 58,54,0.8 | 30,42,4 28,53,2.4 36,58,0.8")).part(
      C.gold,
      limb("38,32,1.6 48,27,1.6 52,35,1.4 59,30,0.6"),
    );
    p.part(C.dusk, star(29, 33, 17, 12, 10)).part(C.cream, both(limb("21,24,2.6 16,18,2 18,11,0.6"), 27));
    p.part(C.red, blob("17,24 27,21 37,24 38,36 33,46 21,46 16,36")).lit(
      INK,
      both(oval(22, 30, 4, 3, 25), 27),
      minus(oval(27, 38, 8.4, 6), oval(27, 34, 10, 4)),
    );
    p.lit(WHITE, minus(oval(27, 38, 7, 4.4), oval(27, 35, 9, 4))).lit(INK, line("24,39 24,42 | 29,39 29,42"));
    eyes(p, "glow", 21, 32, 30, C.yellow);
  },
};
