import { INK } from "../paint/colour.ts";
import { crystal, flame, halo, smoke, sparkles } from "../paint/motifs.ts";
import { C } from "../paint/palette.ts";
import { blob, both, box, leaf, limb, line, oval, poly, puff, spike, spiral } from "../paint/shapes.ts";
import { type Drawings, eye, eyes, legs, mouth, socks } from "./anatomy.ts";

export const HERDS: Drawings = {
  sootkid(p) {
    smoke(p, "13,45,2.4 10,39,1.6 46,44,3");
    p.far(C.slate, legs(52, 1.5, 28, 38))
      .part(C.slate, oval(35, 49, 9, 5), legs(52, 1.6, 31, 42))
      .mark(C.orange, socks(2));
    p.part(C.orange, spike("23,37,2 22,30 | 29,37,2 31,30"));
    p.part(C.slate, oval(26, 42, 7.5, 7), leaf("31,40,2 40,39 | 21,40,2 14,37")).mark(C.cream, oval(24, 47, 5, 3));
    eyes(p, "round", 22, 29, 42, C.orange);
    mouth(p, "nose", 25, 46);
  },
  slagram(p) {
    smoke(p, "48,30,3.4 54,24,2.4");
    p.far(C.slate, legs(48, 2.2, 24, 42))
      .part(C.slate, legs(48, 2.4, 30, 48))
      .mark(C.orange, socks(3));
    p.part(C.coal, puff(37, 43, 16, 9)).lit(C.orange, line("37,38 40,42 38,46 | 40,42 46,43"));
    p.part(C.slate, oval(18, 38, 8, 7), limb("15,41,4 10,43,3.4")).mark(C.cream, oval(8, 44, 5));
    p.part(C.orange, limb("19,31,3 26,27,3.4 31,33,3 27,39,2 24,36,1")).mark(C.yellow, oval(22, 29, 4));
    eye(p, "bold", 16, 38, C.orange);
    p.flat(INK, line("7,42 8,42 | 9,45 12,45"));
  },
  calderam(p) {
    smoke(p, "50,8,4 57,5,3");
    flame(p, 42, 18, 16);
    p.far(C.coal, legs(48, 3.4, 21, 46))
      .part(C.coal, oval(39, 40, 20, 12), legs(48, 3.8, 29, 54))
      .mark(C.orange, socks(3));
    p.part(C.bark, poly("24,36 35,17 49,17 60,38 50,42 38,40")).lit(
      C.orange,
      box(34, 17, 16, 2),
      limb("40,18,1.5 38,27,1 41,35,0.6 | 46,18,1.5 50,28,1 49,34,0.6"),
    );
    p.part(C.slate, oval(15, 38, 10, 9), limb("12,42,5 6,45,4"), spike("11,48,3 11,56")).mark(C.stone, oval(4, 46, 5));
    p.part(C.orange, limb("13,29,3.5 21,23,4.5 30,29,4.5 28,40,3.5 21,41,2 22,35,1")).etch(
      line("19,19 20,27 | 28,22 24,28 | 27,32 34,33 | 26,37 31,42"),
    );
    eye(p, "fierce", 12, 38, C.yellow);
    p.flat(INK, line("3,43 4,43 | 4,47 9,47"));
  },
  yaklet(p) {
    p.part(C.slate, legs(55, 1.8, 27, 33, 41)).part(C.ice, puff(36, 49, 10, 7, 2.5));
    p.part(C.tan, both(spike("20,42,1.6 15,37"), 26)).part(C.pink, oval(25, 50, 6, 4.5));
    p.part(
      C.snow,
      oval(26, 43, 8.5, 5.5),
      spike("20,44,2.4 18,51 | 24,44,2.4 23,50 | 28,44,2.4 29,50 | 32,44,2.4 34,52"),
    ).etch(line("23,41 22,46 | 29,41 30,46"));
    mouth(p, "smile", 26, 52);
  },
  sleetyak(p) {
    p.part(C.slate, legs(52, 2.5, 24, 31, 48)).part(
      C.aqua,
      spike("28,50,2 28,57 | 36,50,2 36,59 | 42,50,2 42,57 | 52,48,2 54,56"),
    );
    p.part(0x88b0e0, blob("20,50 23,34 35,29 50,35 55,50 38,52"))
      .mark(C.snow, puff(36, 30, 16, 7))
      .etch(line("36,42 36,49 | 43,41 44,49 | 49,43 50,48"));
    p.part(C.tan, both(limb("14,37,2 7,34,2 7,27,0.8"), 19))
      .part(C.slate, oval(18, 44, 7, 8))
      .mark(C.pink, oval(17, 50, 6, 3.4));
    p.part(C.snow, oval(19, 37, 8, 4.5), spike("13,38,2.4 11,46 | 17,38,2.4 16,46 | 26,38,2 27,45"));
    eye(p, "wide", 21, 44, C.blue);
    p.flat(INK, line("15,49 | 19,49"));
  },
  glaciyak(p) {
    p.part(C.slate, legs(52, 3.6, 22, 33, 53));
    crystal(p, C.ice, 52, 30, 18, 18);
    crystal(p, C.ice, 33, 26, 18, -14);
    crystal(p, C.aqua, 42, 28, 26, 3);
    p.part(
      C.navy,
      blob("16,50 20,29 36,22 55,29 61,50 40,52"),
      spike("28,50,3 28,57 | 40,50,3 40,58 | 46,50,3 47,57 | 59,48,3 61,56"),
    );
    p.mark(C.snow, puff(39, 24, 22, 9)).etch(line("37,38 37,49 | 45,37 46,49 | 53,38 55,48"));
    p.part(C.cream, both(limb("12,35,3 4,30,2.6 5,18,0.8"), 18))
      .part(C.slate, oval(17, 43, 9, 10))
      .mark(C.lilac, oval(16, 51, 7, 4));
    p.part(C.snow, oval(18, 34, 10, 5), spike("10,35,2.4 7,45 | 17,35,2.4 16,44 | 26,35,2.4 28,46"));
    eyes(p, "glow", 12, 21, 43, C.aqua);
    p.flat(INK, line("13,50 14,50 | 18,50 19,50"));
  },
  dawnlamb(p) {
    p.part(C.clay, legs(53, 1.4, 28, 33, 40))
      .part(C.cream, puff(36, 46, 12, 9))
      .mark(C.pink, oval(38, 54, 16, 7));
    p.part(C.tan, oval(23, 46, 7, 6.5), leaf("18,44,2 11,48 | 28,44,2 35,48")).part(C.cream, puff(23, 39, 6, 4, 2));
    eyes(p, "round", 20, 26, 46, C.pink);
    mouth(p, "smile", 23, 49);
    sparkles(p, "46,33,3 33,32,1");
  },
  halofleece(p) {
    halo(p, 21, 14, 9);
    p.part(C.clay, legs(48, 1.7, 25, 31, 42, 47)).mark(C.gold, socks(3));
    p.part(C.cream, puff(38, 40, 17, 12, 4), puff(24, 39, 9, 10))
      .mark(C.yellow, oval(38, 53, 22, 7))
      .etch(spiral(41, 38, 4, 1.2));
    p.part(C.gold, both(oval(11, 28, 5), 20)).etch(both(spiral(11, 28, 3.5, 1.3), 20));
    p.part(C.tan, oval(19, 31, 7, 8)).part(C.cream, puff(20, 23, 7, 4, 2));
    eyes(p, "shut", 16, 22, 31);
    mouth(p, "nose", 18, 35);
    sparkles(p, "52,21,3 8,47,2");
  },
};
