import { INK, WHITE } from "../paint/colour.ts";
import { bolt, flame, flower, sparkles } from "../paint/motifs.ts";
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
  spiral,
  spots,
  star,
} from "../paint/shapes.ts";
import { type Drawings, eye, eyes, legs, mouth, socks } from "./anatomy.ts";

export const LEGENDS: Drawings = {
  elderbough(p) {
    p.part(
      C.cream,
      both(limb("17,23,1.6 10,16,1.6 5,6,1 | 11,17,1.2 15,9,1 14,4,0.8 | 10,16,1.2 3,17,0.8"), 21),
      limb("32,16,1.2 42,12,1 46,6,0.8"),
    );
    p.part(C.leaf, puff(6, 6, 5, 4, 2), puff(35, 5, 7, 4, 2), puff(48, 7, 6, 4, 2), puff(16, 4, 4, 3, 1.5));
    p.far(C.bark, legs(46, 2, 24, 46))
      .part(C.bark, oval(40, 41, 16, 8), legs(46, 2.3, 31, 53), limb("28,40,7 22,29,5"))
      .mark(C.stone, socks(5));
    p.lit(C.aqua, spiral(49, 43, 4, 1.3), line("37,42 40,45 37,47"));
    p.part(C.leaf, puff(42, 34, 14, 4, 2.5), puff(24, 39, 7, 8, 2.5));
    flower(p, C.pink, 46, 31, 3);
    p.part(C.bark, oval(20, 27, 7, 6), limb("17,29,4 10,31,2.5"), leaf("25,25,2 34,23"))
      .mark(C.cream, oval(11, 34, 8, 3))
      .flat(INK, box(8, 29, 2, 2));
    eye(p, "glow", 19, 26, C.aqua);
  },
  dialion(p) {
    p.part(C.stone, limb("48,55,2 58,50,1.6 57,40,1.4")).part(C.gold, star(57, 37, 6, 3, 6));
    p.part(0xc8b898, limb("28,38,10 42,50,10"), oval(42, 58, 8, 2.4)).lit(C.teal, ring(45, 50, 4, 4, 1.2));
    p.part(0xc8b898, legs(44, 3.6, 19))
      .part(0xc8b898, legs(44, 3.6, 30))
      .lit(C.teal, box(26, 51, 8, 1));
    p.part(C.orange, star(24, 24, 23, 16, 12))
      .part(C.gold, oval(24, 24, 16))
      .etch(line("24,9 24,12 | 9,24 11,24 | 36,24 39,24 | 13,13 15,15 | 35,13 33,15 | 13,35 15,33 | 35,35 33,33"));
    p.part(0xc8b898, oval(23, 26, 10, 9.5), spots("15,18,3 31,18,3"))
      .mark(C.cream, oval(22, 31, 6, 4))
      .part(C.teal, spike("23,20,2 21,8"));
    eyes(p, "fierce", 18, 28, 24, C.teal);
    mouth(p, "nose", 22, 30);
  },
  lumenray(p) {
    p.part(C.yellow, limb("36,38,2.4 45,49,2 40,56,1.6 52,59,1.4 60,52,0.6"));
    p.part(C.shine, oval(25, 38, 14, 8));
    p.part(C.navy, blob("13,33 9,22 3,8 3,8 19,12 30,20 44,14 61,12 61,12 53,28 42,37 26,40"));
    p.mark(C.blue, oval(24, 34, 14, 10)).mark(C.aqua, spots("3,8,7 61,12,8"));
    p.lit(C.shine, minus(oval(35, 26, 5.5), oval(38, 24, 4.5)), spots("14,17,1.4 19,21,1 46,21,1.4 50,24,1 44,30,1"));
    p.part(C.blue, leaf("15,35,2.6 8,46 | 30,39,2.6 27,51")).mark(C.aqua, spots("8,46,4 27,51,4"));
    eyes(p, "lamp", 17, 28, 33, C.yellow);
    mouth(p, "smile", 22, 41);
    sparkles(p, "32,8,4 56,38,2 14,54,3");
  },
  forgewyrm(p) {
    for (const [x, y, lean] of [
      [37, 34, 62],
      [35, 24, 50],
      [28, 19, 32],
    ] as const)
      flame(p, x, y, 20, lean);
    p.part(C.coal, limb("22,54,6 42,54,6.5 56,48,4 58,37,1.6")).lit(C.orange, line("36,51 40,55 46,52 52,53 56,46"));
    bolt(p, 58, 30, 14);
    p.part(C.coal, limb("24,20,7 34,29,7 24,41,7.5 15,50,7 25,54,6"))
      .mark(C.orange, limb("26,29,2.4 18,37,3 10,48,3"))
      .lit(C.gold, line("36,27 33,33 29,35 28,42 22,45"));
    p.part(C.gold, limb("21,14,2.4 26,7,2 35,2,0.6 | 16,14,2 17,7,1.6 22,2,0.6"));
    p.part(C.orange, poly("5,22 20,20 19,28 8,28")).part(C.coal, limb("21,25,3.4 13,29,2 7,29,1.4"));
    p.part(C.coal, oval(19, 18, 8.5, 6), limb("14,19,4 5,20,3"))
      .lit(C.orange, box(4, 18, 2, 1))
      .flat(WHITE, spike("6,23,1 6,27 | 11,23,1 11,26"));
    eye(p, "glow", 17, 17, C.yellow);
  },
  hushwinter(p) {
    p.part(C.ice, leaf("51,38,6 60,13")).mark(C.snow, oval(60, 15, 8));
    p.far(C.dusk, legs(44, 2.4, 19, 45))
      .part(C.dusk, limb("25,36,10 48,39,6.5"), legs(44, 2.8, 27), limb("50,42,5 56,50,2.4 54,58,2.4"))
      .mark(C.ice, socks(5));
    p.part(C.aqua, spike("34,42,2 35,53 | 41,40,2 43,50 | 47,37,2 50,45"));
    p.part(C.snow, blob("22,20 36,25 51,33 44,40 32,43 20,45 14,34"), spike("19,41,4 17,51")).etch(
      line("30,28 36,38 | 38,30 43,36"),
    );
    p.part(
      C.dusk,
      oval(19, 21, 9, 8),
      spike("16,16,3.4 14,3 | 23,17,3.6 27,4 | 23,25,4 33,26"),
      limb("14,26,3 6,27,1.6"),
    ).mark(C.aqua, spike("24,14,1.2 26,8"));
    p.part(C.snow, poly("3,22 11,19 14,14 23,16 24,22 18,25 4,26"))
      .lit(C.navy, oval(17, 20, 4, 2.8, -20))
      .flat(INK, box(2, 22, 2, 2));
    eye(p, "glow", 17, 20, C.aqua);
  },
  lodewing(p) {
    p.part(C.pink, limb("34,45,2 44,51,2 53,49,1.6 60,54,0.6")).part(
      C.aqua,
      limb("33,46,2 39,56,1.8 48,56,1.4 55,60,0.6"),
    );
    p.part(C.gold, leaf("32,46,3 33,60 | 31,46,2.4 25,57"));
    p.part(C.gold, both(leaf("30,34,4 1,10 | 29,35,3.5 1,23 | 29,36,3.5 3,35 | 29,37,3 10,44")));
    p.part(C.snow, both(leaf("30,35,5 7,15 | 29,36,4 8,27 | 29,37,3 12,37"))).etch(
      both(line("24,33 13,25 | 23,36 14,33")),
    );
    p.part(C.yellow, star(29, 9, 8, 3.4, 5));
    p.part(C.snow, oval(32, 40, 7, 10), limb("32,34,4 30,24,3.4"), oval(28, 20, 6.5, 5.5)).mark(
      C.gold,
      poly("25,33 31,37 38,33 31,42"),
    );
    p.part(C.orange, spike("23,21,2 15,23"));
    eye(p, "bold", 27, 20, C.blue);
    sparkles(p, "45,9,3 56,46,2 15,6,2");
  },
};
