import { INK } from "../paint/colour.ts";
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
import { type Drawings, eye, eyes, legs, mouth, socks } from "./anatomy.ts";

export const BURROWERS: Drawings = {
  nibbin(p) {
    p.part(C.tan, spots("25,41,3.6 38,41,3.6 43,55,2.4")).mark(C.pink, spots("25,41,2 38,41,2"));
    p.part(C.tan, oval(32, 51, 10, 9)).mark(C.cream, oval(30, 57, 8, 6), spots("23,53,3 38,53,3"));
    p.part(C.pink, oval(26, 59, 2.4, 1.4), oval(36, 59, 2.4, 1.4));
    eyes(p, "round", 27, 35, 48);
    mouth(p, "teeth", 30, 51);
  },
  pouchkin(p) {
    p.part(C.clay, spots("23,27,5 40,27,5")).mark(C.pink, spots("23,27,2.6 40,27,2.6"));
    p.part(C.tan, oval(32, 49, 12, 10), legs(56, 2.4, 26, 38))
      .mark(C.cream, oval(30, 52, 7))
      .mark(C.pine, limb("22,44,1 42,53,1"));
    p.part(C.tan, oval(31, 35, 11, 9), oval(19, 40, 8, 7), oval(40, 40, 5)).mark(
      C.cream,
      oval(18, 42, 8, 6),
      oval(35, 43, 12, 4),
    );
    p.part(C.pine, oval(46, 53, 6, 5))
      .etch(line("40,52 52,52"))
      .lit(C.gold, box(45, 52, 2, 2));
    eyes(p, "round", 26, 35, 34);
    mouth(p, "teeth", 30, 37);
  },
  granarch(p) {
    p.part(C.cream, oval(52, 37, 10, 13), spike("53,19,5 52,30"))
      .mark(C.red, box(44, 24, 18, 2))
      .mark(C.gold, box(44, 17, 18, 4));
    p.part(C.clay, spots("16,17,5.5 41,17,5.5")).mark(C.pink, spots("16,17,3 41,17,3"));
    p.part(C.clay, oval(29, 44, 20, 15), legs(56, 3.4, 19, 39))
      .mark(C.cream, oval(27, 48, 12, 10))
      .mark(C.pine, limb("46,36,1.5 13,54,1.5"));
    p.part(C.clay, oval(28, 25, 14, 11), spots("14,31,8 41,31,8")).mark(C.cream, oval(27, 35, 22, 6));
    p.part(C.gold, leaf("28,16,2.4 28,1 | 25,16,2.2 19,3 | 31,16,2.2 37,3"), oval(28, 16, 8, 2)).etch(
      line("26,6 30,6 | 26,10 30,10 | 20,8 23,7 | 33,7 36,8"),
    );
    p.part(C.tan, spots("11,43,3.4 40,46,3.4"));
    eyes(p, "shut", 21, 33, 25);
    mouth(p, "teeth", 27, 28);
  },
  zipkit(p) {
    p.part(C.yellow, star(43, 52, 7, 3.4, 7)).lit(C.shine, oval(43, 52, 2));
    p.part(C.ice, oval(33, 54, 7, 6), oval(28, 59, 4, 1.6)).mark(C.snow, oval(30, 55, 3, 4));
    p.part(C.ice, leaf("27,42,2.8 22,24 | 33,42,3 42,27"), oval(30, 45, 8, 6.5)).mark(
      C.yellow,
      spots("22,25,5 42,28,5"),
    );
    p.mark(C.snow, oval(29, 50, 5, 3));
    eyes(p, "round", 26, 33, 45, C.blue);
    mouth(p, "nose", 29, 48);
  },
  archare(p) {
    p.part(C.yellow, star(45, 47, 9, 4.4, 7)).lit(C.shine, oval(45, 47, 3));
    p.far(0x78a4e4, limb("29,49,3 23,54,2 19,59,2 | 26,41,2 18,41,2.4"));
    p.part(0x78a4e4, oval(32, 45, 6, 8), limb("35,50,4 40,55,2 35,59,2"))
      .mark(C.snow, oval(29, 44, 3, 6))
      .mark(C.yellow, socks(2));
    p.part(0x78a4e4, limb("35,41,2 38,45,2 33,46,2.2"));
    p.part(0x78a4e4, leaf("25,29,3 18,8 | 32,29,3.4 41,9"), oval(28, 32, 8.5, 7))
      .mark(C.yellow, spots("18,9,6 41,10,6"))
      .mark(C.snow, oval(27, 38, 6, 3));
    p.wash(C.yellow, line("22,11 26,8 29,14 33,8 36,11"));
    eyes(p, "bold", 24, 32, 32, C.gold);
    mouth(p, "nose", 28, 36);
  },
  thunderlope(p) {
    p.part(C.navy, leaf("29,19,4 58,13 | 29,21,3.5 56,28")).mark(C.yellow, spots("58,13,7 56,28,6"));
    p.part(C.yellow, star(50, 44, 9, 5, 6)).far(
      C.navy,
      limb("29,44,5 20,50,3.5 20,57,2 11,58,2 | 24,32,2.5 15,36,2 10,32,3"),
    );
    p.part(0x4868c0, oval(31, 37, 8, 11, -15), limb("37,46,7 45,54,3 | 45,54,3 43,58,2.4 32,58,2")).mark(
      C.yellow,
      poly("36,40 42,42 38,46 43,47 35,53 37,48 33,47"),
      socks(2),
    );
    p.part(C.snow, star(26, 31, 9, 5.5, 7)).part(0x4868c0, limb("34,32,3 35,39,2.4 28,40,3"));
    p.part(C.yellow, both(limb("20,16,1.4 15,10,1.2 | 15,10,1.2 18,7,1.2 | 18,7,1.2 13,2,0.8 | 15,10,1 9,9,0.8"), 23));
    p.part(0x4868c0, oval(23, 21, 9.5, 7.5)).mark(C.snow, oval(21, 27, 7, 3.5));
    eyes(p, "fierce", 18, 27, 20, C.yellow);
    mouth(p, "nose", 22, 25);
  },
  burrling(p) {
    p.part(C.bark, legs(56, 1.4, 28, 36)).part(C.lime, leaf("33,39,2 40,30"));
    p.part(C.leaf, star(32, 47, 13, 8, 11)).part(C.cream, oval(30, 48, 7, 5.5));
    eyes(p, "bead", 27, 33, 47);
    mouth(p, "smile", 30, 50);
  },
  thistlehog(p) {
    p.part(C.violet, star(41, 25, 11, 6, 10)).mark(C.pink, oval(41, 26, 5));
    p.part(C.pine, minus(star(37, 46, 21, 14, 14), box(0, 57, 64, 12))).soft(C.leaf, star(34, 45, 14, 9, 11));
    p.part(C.cream, legs(56, 2, 25, 42), oval(22, 49, 9, 7.5), limb("18,51,4 9,49,1.6")).mark(
      C.pink,
      oval(24, 53, 2, 1.2),
    );
    p.flat(INK, oval(8, 48, 1.8));
    eye(p, "sleepy", 20, 48, C.violet);
  },
  delvit(p) {
    p.part(C.bark, oval(33, 48, 10, 11), legs(57, 2, 29, 38), spike("41,54,2 49,51")).mark(
      C.tan,
      oval(31, 55, 6, 5),
      oval(27, 45, 8, 5),
    );
    p.part(C.tan, limb("26,47,3 19,46,2")).part(C.pink, oval(17, 45, 2.6));
    p.part(C.snow, spike("24,53,1.4 17,55 | 24,54,1.2 20,59 | 37,52,1.2 33,57 | 39,52,1.2 38,58"));
    p.part(C.stone, oval(35, 36, 4, 2.6), oval(31, 34, 2));
    eye(p, "bead", 29, 44);
  },
  spadepaw(p) {
    p.far(C.bark, limb("24,42,3 14,39,3"), spike("42,54,2 52,54"))
      .part(C.ice, blob("10,22 10,22 17,32 15,38 6,38 3,32"))
      .etch(line("8,28 8,35 | 12,28 12,35"));
    p.part(C.bark, oval(32, 43, 12, 15), legs(56, 2.6, 26, 38)).mark(C.tan, oval(29, 49, 7, 8));
    p.part(C.pink, limb("27,38,3 20,38,2.4"));
    p.part(C.gold, minus(oval(32, 31, 11, 10), box(0, 31, 64, 12)), oval(31, 31, 14, 1.6)).part(
      C.shine,
      oval(26, 26, 3),
    );
    p.part(C.bark, limb("41,41,3 47,44,3"))
      .part(C.ice, blob("50,58 50,58 43,50 45,45 54,44 56,50"))
      .etch(line("48,47 48,53 | 52,47 52,53"));
    p.flat(C.tan, oval(33, 37, 4, 3));
    eye(p, "round", 33, 37);
    mouth(p, "smile", 29, 41);
  },
  flitmurk(p) {
    p.part(C.dusk, both(poly("27,44 18,39 12,47 17,46 19,50 22,47 27,51")));
    p.part(C.violet, oval(32, 45, 8), both(leaf("29,42,4 22,26")), both(box(28, 52, 2, 3))).mark(
      C.pink,
      both(leaf("27,39,1.6 23,30")),
    );
    eyes(p, "wide", 28, 35, 44, C.violet);
    mouth(p, "fangs", 31, 48);
  },
  echowing(p) {
    p.part(C.dusk, both(poly("28,38 13,24 2,40 9,38 12,45 18,41 27,47")))
      .mark(C.teal, both(poly("25,41 13,28 4,41 12,47")))
      .etch(both(line("13,27 12,43")));
    p.part(C.violet, oval(32, 45, 5, 8), both(limb("30,51,1 28,56,1"))).mark(C.lilac, oval(32, 44, 3, 4));
    p.part(C.violet, oval(31, 34, 8.5, 7), both(oval(24, 22, 5, 8, -20), 31)).mark(
      C.yellow,
      both(ring(24, 22, 3.4, 5, 1.2), 31),
    );
    eyes(p, "bold", 27, 35, 34, C.gold);
    mouth(p, "fangs", 31, 37);
  },
  nocturgale(p) {
    p.part(C.dusk, both(poly("28,32 19,20 11,3 2,18 1,42 7,35 12,44 18,37 27,44")));
    p.mark(C.wine, both(poly("25,35 11,10 4,20 3,42 12,46 26,46"))).lit(
      C.yellow,
      both(poly("11,17 15,19 11,26 15,27 7,36 9,28 6,27")),
    );
    p.part(C.dusk, oval(32, 41, 7, 11)).part(C.lilac, star(32, 36, 9, 5, 7));
    p.part(C.dusk, oval(31, 26, 9, 7.5), both(leaf("28,23,4 21,5"), 31)).mark(C.pink, both(leaf("26,19,1.4 22,9"), 31));
    p.part(C.slate, puff(32, 54, 19, 6, 3.5));
    eyes(p, "glow", 26, 35, 25, C.yellow);
    mouth(p, "fangs", 31, 29);
  },
};
