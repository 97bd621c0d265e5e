import { crystal, droplet, sparkles } from "../paint/motifs.ts";
import { C } from "../paint/palette.ts";
import {
  blob,
  both,
  box,
  leaf,
  limb,
  line,
  minus,
  moved,
  oval,
  poly,
  puff,
  ring,
  spike,
  spiral,
  spots,
} from "../paint/shapes.ts";
import { type Drawings, eyes, legs, mouth, socks } from "./anatomy.ts";

export const SHELLED: Drawings = {
  mossnip(p) {
    p.far(C.clay, limb("26,54,1.6 22,56,1.4 22,59,1 | 40,53,1.6 46,55,1.4 47,59,1 | 37,55,1.6 41,57,1.4 41,59,1"));
    p.part(0xf09860, oval(32, 49, 12, 9)).mark(C.cream, oval(30, 58, 9, 4));
    p.part(C.leaf, puff(34, 41, 11, 5, 2.5)).mark(C.lime, spots("30,40,1.5 37,39,1.2 40,42,1"));
    p.part(C.lime, leaf("36,37,2 41,30 | 36,37,1.6 31,32"));
    p.part(
      0xf09860,
      minus(oval(16, 46, 5.5, 6), spike("14,39,2.4 17,47")),
      minus(oval(46, 50, 5), spike("48,43,2.4 45,51")),
    );
    eyes(p, "round", 26, 34, 49, C.pine);
    mouth(p, "smile", 30, 53);
  },
  fernclaw(p) {
    p.far(
      C.clay,
      limb("24,50,2 17,53,2 16,59,1 | 42,50,2 50,52,2 52,59,1 | 38,53,2 44,55,2 44,59,1 | 28,53,2 24,56,2 24,59,1"),
    );
    p.far(C.clay, limb("22,46,2 13,42,2 12,36,2 | 43,46,2 51,42,2 52,36,2"));
    p.part(0xe88850, blob("17,44 24,36 41,36 48,44 42,54 32,56 23,54")).mark(C.cream, oval(31, 57, 10, 5));
    p.part(C.leaf, puff(34, 36, 12, 5, 2.5), leaf("34,34,2 37,25 | 33,34,2 28,27"));
    p.part(C.pine, both(leaf("13,38,2 3,35 | 10,33,2 2,27 | 13,38,2.5 20,29")));
    p.part(C.lime, both(limb("13,38,3 7,31,3.4 7,22,3 14,18,2.6 19,23,2 15,27,1.6 13,24,1")));
    eyes(p, "bold", 26, 36, 45, C.pine);
    mouth(p, "smile", 31, 50);
  },
  grovepincer(p) {
    p.far(C.clay, limb("44,48,3 56,49,2.5 60,59,1 | 42,52,3 50,54,2.5 52,59,1 | 22,52,3 17,55,2 16,59,1"));
    p.part(C.bark, limb("35,34,5 36,24,3 33,14,3 | 36,24,2 46,15,2"));
    p.part(C.pine, puff(38, 13, 21, 9, 4)).soft(C.leaf, puff(28, 10, 12, 7), puff(44, 8, 11, 6));
    p.flat(C.red, spots("25,13,1.5 39,16,1.5 49,10,1.5 33,6,1.5"));
    p.part(0xd87848, blob("13,40 21,31 44,31 54,40 47,53 33,56 20,53"), spike("50,38,3 60,33"));
    p.part(C.leaf, puff(34, 32, 17, 5)).part(C.lime, puff(31, 50, 8, 4, 2), spike("31,50,5 30,60"));
    p.part(C.leaf, minus(oval(10, 37, 8.5, 13), spike("9,21,4 11,39"))).etch(
      line("3,36 8,41 | 4,42 9,45 | 17,36 12,41 | 16,42 11,45"),
    );
    p.part(C.leaf, minus(oval(49, 48, 11, 8, -20), spike("36,52,4 50,48"))).etch(
      line("48,42 51,46 | 53,42 54,46 | 50,54 52,49"),
    );
    eyes(p, "fierce", 25, 36, 41, C.gold);
  },
  dewshell(p) {
    p.part(C.cream, limb("23,47,6 26,55,4.6 37,57,3 48,58,1"), limb("20,43,1 18,37,1.4 | 26,43,1 27,36,1.4"));
    p.mark(C.pink, spots("18,51,1.4 28,51,1.4"));
    droplet(p, 38, 47, 8.5);
    p.mark(C.blue, oval(39, 55, 10, 5));
    eyes(p, "bead", 20, 26, 47);
    mouth(p, "smile", 23, 50);
  },
  rillwhorl(p) {
    p.part(C.cream, limb("16,39,7 19,52,6 34,56,4 58,58,1"), limb("13,34,1 10,27,1 7,25,1 | 19,33,1 20,24,1"));
    p.mark(C.aqua, socks(2)).part(C.aqua, spots("7,24,2.4 20,22,2.4"));
    p.part(C.blue, oval(39, 41, 14))
      .lit(C.aqua, moved(spiral(39, 40, 12, 2), 0, 1))
      .etch(spiral(39, 40, 12, 2));
    eyes(p, "round", 13, 19, 39, C.blue);
    mouth(p, "smile", 16, 43);
  },
  tidespire(p) {
    p.part(C.teal, leaf("17,40,4 27,27 | 12,44,3 1,49 | 54,56,3 62,45"));
    p.part(C.cream, limb("13,33,7.5 16,50,7 34,55,5 60,57,2"), limb("10,27,1 6,19,1 5,14,1 | 16,26,1 17,18,1 20,13,1"));
    p.mark(C.aqua, puff(34, 61, 32, 5)).part(C.aqua, spots("5,13,2.5 20,12,2.5"));
    p.part(C.gold, spike("45,12,4 47,1"));
    for (const [x, y, r] of [
      [44, 15, 6],
      [43, 23, 9],
      [42, 33, 13],
      [41, 45, 16],
    ] as const) {
      p.part(C.blue, oval(x, y, r, r * 0.4 + 2.5, 8)).mark(C.aqua, puff(x, y + r * 0.4 + 3, r * 1.4, 4, 2));
      p.lit(C.navy, box(x - 3, y - 4, 4, 4)).lit(C.yellow, box(x - 2, y - 3, 2, 3));
    }
    eyes(p, "sleepy", 9, 16, 33, C.blue);
    mouth(p, "smile", 13, 37);
  },
  cairnlet(p) {
    p.far(C.tan, legs(55, 2, 28, 40));
    p.part(C.stone, oval(37, 50, 11, 7)).etch(line("31,45 34,50 41,50 44,45 | 34,50 32,56 | 41,50 43,56"));
    p.part(C.slate, oval(37, 42, 5, 2.6)).part(C.cream, oval(38, 38, 3, 2));
    p.part(C.tan, legs(56, 2, 33, 45), oval(22, 50, 7, 6));
    eyes(p, "bead", 19, 25, 49);
    mouth(p, "smile", 22, 52);
  },
  cairnback(p) {
    p.far(C.tan, legs(52, 3, 22, 42), spike("50,52,3 59,54"));
    p.part(C.stone, oval(36, 47, 16, 9)).etch(line("26,41 30,47 42,47 46,41 | 30,47 28,54 | 42,47 44,54"));
    p.part(C.slate, oval(37, 37, 11, 4, -5)).part(C.clay, oval(35, 30, 8, 3.5, 7));
    p.part(C.stone, oval(37, 24, 6, 3)).part(C.cream, oval(36, 18, 3.4, 3));
    p.part(C.tan, legs(54, 3, 29, 48), limb("22,50,4 14,44,5"), oval(12, 43, 7.5, 6));
    eyes(p, "sleepy", 8, 15, 42);
    mouth(p, "smile", 11, 46);
  },
  dolmenback(p) {
    p.far(C.tan, legs(50, 4, 20, 44));
    p.part(C.stone, poly("24,36 26,14 35,14 35,34"), poly("44,34 45,14 54,14 57,38"));
    p.lit(C.aqua, line("30,19 30,28 | 28,21 32,24 | 48,19 51,22 48,25 51,28"));
    p.part(C.slate, poly("19,15 22,7 52,4 60,9 59,15")).mark(C.leaf, puff(29, 7, 11, 4, 2));
    p.part(C.slate, blob("17,49 22,35 39,30 56,35 62,49 40,53")).mark(C.stone, box(0, 47, 64, 9));
    p.etch(line("28,33 31,41 47,41 51,33 | 31,41 27,51 | 47,41 52,51")).lit(C.aqua, ring(39.5, 36.5, 3.5, 2.5, 1));
    p.part(C.tan, legs(53, 4.4, 29, 53), limb("20,47,5 12,40,6"), oval(10, 38, 8.5, 7));
    p.part(C.snow, blob("3,43 10,42 16,44 12,51 7,57 5,50"), leaf("11,34,1.6 21,36 | 7,34,1.4 1,35"));
    eyes(p, "sleepy", 6, 14, 38, C.teal);
  },
  glintick(p) {
    p.far(
      C.coal,
      limb("28,54,1 25,59,1 | 35,55,1 35,59,1 | 41,54,1 45,59,1 | 21,47,0.6 17,42,0.6 | 25,46,0.6 25,40,0.6"),
    );
    crystal(p, C.yellow, 37, 48, 17, 14);
    p.part(C.slate, oval(36, 51, 10, 6)).mark(C.yellow, spots("36,49,1.5 42,51,1.5"));
    p.part(C.stone, oval(23, 51, 7, 6));
    eyes(p, "round", 20, 26, 51, C.gold);
    sparkles(p, "48,37,2");
  },
  quartzhorn(p) {
    p.far(C.coal, limb("26,51,2 20,54,1.5 19,59,1 | 35,52,2 33,59,1 | 45,51,2 52,54,1.5 54,59,1"));
    crystal(p, C.pink, 46, 42, 13, 32);
    crystal(p, C.pink, 38, 39, 13, 5);
    p.part(C.slate, oval(39, 45, 14, 9))
      .etch(line("30,39 42,42 52,47"))
      .mark(C.gold, box(0, 50, 64, 2));
    p.part(C.slate, oval(27, 44, 7, 9)).part(C.stone, oval(19, 47, 8, 7));
    p.part(C.pink, poly("14,43 9,31 9,20 17,29 21,41")).mark(C.snow, poly("14,43 8,31 9,20 12,31 17,42"));
    eyes(p, "bold", 15, 22, 48, C.gold);
    sparkles(p, "22,20,3");
  },
  prismandible(p) {
    p.far(C.coal, limb("28,48,3 22,54,2 22,59,1.5 | 39,50,3 40,55,2 37,59,1.5 | 50,48,3 58,52,2 60,59,1.5"));
    crystal(p, C.lilac, 51, 36, 19, 26);
    crystal(p, C.aqua, 43, 32, 26, 6);
    crystal(p, C.pink, 35, 32, 17, -8);
    p.part(C.navy, oval(43, 40, 17, 12))
      .etch(line("32,32 46,36 59,43"))
      .mark(C.gold, box(0, 46, 64, 2));
    p.part(C.slate, oval(28, 38, 9, 12));
    p.part(C.yellow, limb("14,41,3 6,39,2.5 3,45,1"), spike("8,40,2 8,46"));
    p.part(C.stone, oval(20, 41, 10, 8));
    p.part(C.yellow, limb("22,48,3 13,54,3 4,52,1"), spike("12,53,2 10,47"));
    p.part(C.yellow, poly("15,36 9,20 9,6 19,17 24,34")).mark(C.shine, poly("15,36 8,20 9,6 14,20 19,35"));
    eyes(p, "fierce", 15, 24, 41, C.aqua);
    sparkles(p, "26,9,3 58,9,2 4,27,2");
  },
};
