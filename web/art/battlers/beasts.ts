import { INK, WHITE } from "../paint/colour.ts";
import { crown, droplet, flame, sparkles } from "../paint/motifs.ts";
import { C } from "../paint/palette.ts";
import { both, box, leaf, limb, line, oval, poly, puff, spike, spots, star } from "../paint/shapes.ts";
import { type Drawings, eye, eyes, legs, mouth, scales, socks } from "./anatomy.ts";

export const BEASTS: Drawings = {
  cindlet(p) {
    flame(p, 48, 47, 12, 8);
    p.far(C.tan, legs(55, 2, 26, 37));
    p.part(C.red, oval(35, 49, 10, 8), limb("42,53,3.5 47,52,2.5 48,47,1.6")).etch(scales(6));
    p.part(0xf8c888, legs(56, 2, 30, 41), oval(23, 48, 8, 7), limb("20,50,3.5 14,52,2"));
    p.mark(C.red, oval(26, 41, 9, 4), oval(31, 46, 2, 5)).flat(INK, box(12, 51, 2, 2));
    eyes(p, "round", 19, 26, 48);
  },
  kilnscale(p) {
    flame(p, 55, 38, 19, 4);
    p.far(C.tan, legs(50, 3, 31), limb("22,42,2.5 15,46,2"));
    p.part(C.clay, spike("31,30,4 37,22 | 38,34,4 46,29 | 41,41,4 49,38"));
    p.part(C.red, oval(33, 42, 11, 13, -20), limb("40,51,5 51,49,4 55,39,2")).etch(scales(6));
    p.part(0xf8c888, oval(27, 46, 6, 9), legs(53, 3.4, 37)).part(0xf8c888, limb("30,41,3 24,46,2.5"));
    p.part(C.snow, spike("23,46,1.2 18,51 | 25,47,1.2 23,53 | 14,46,1.2 10,50"));
    p.part(0xf8c888, oval(22, 31, 8, 7), limb("19,33,4 10,36,2"))
      .mark(C.red, oval(25, 24, 11, 4.5))
      .flat(INK, box(8, 35, 2, 2));
    eye(p, "bold", 21, 31, C.red);
  },
  pyrangol(p) {
    p.part(C.red, limb("46,46,7 56,46,4.5 57,37,2.6"));
    flame(p, 56, 37, 17, 0);
    for (const [x, y, lean] of [
      [37, 28, 16],
      [29, 27, 2],
      [22, 32, -16],
    ] as const)
      flame(p, x, y, 23, lean);
    p.far(C.tan, legs(48, 4, 17, 41));
    p.part(C.wine, oval(34, 38, 17, 14))
      .mark(C.red, oval(30, 27, 18, 10))
      .lit(C.orange, scales(8));
    p.part(0xecb070, legs(48, 4.4, 27), legs(52, 4.4, 48)).mark(C.wine, oval(27, 44, 7, 5), oval(49, 48, 7, 5));
    p.part(C.snow, spike("24,57,1.6 17,60 | 28,57,1.6 23,61 | 14,57,1.6 8,60 | 45,58,1.4 40,60"));
    p.part(0xecb070, oval(15, 38, 9, 8), limb("12,41,4.5 4,44,2.4")).etch(line("5,46 12,45 15,43"));
    p.part(C.red, poly("6,36 11,29 27,25 22,31 28,33 21,36 14,34")).flat(INK, box(2, 42, 2, 2));
    eye(p, "fierce", 14, 38, C.orange);
  },
  dribblet(p) {
    p.far(C.blue, legs(54, 2.2, 28, 38), oval(21, 39, 2.6, 3.4));
    p.part(0x68b4f0, oval(36, 51, 10, 6.5), legs(54, 2.4, 32, 42), spike("44,49,2 50,46")).mark(
      C.snow,
      spots("38,47,1.2 42,50,1.2 37,51,1"),
    );
    p.part(0x68b4f0, oval(26, 46, 9, 8), limb("21,48,3.5 15,47,2.4 13,43,2"), oval(33, 39, 3, 4)).mark(
      C.snow,
      oval(33, 39, 1.5, 2.4),
    );
    droplet(p, 13, 36, 2.6);
    eyes(p, "round", 22, 29, 45, C.blue);
    mouth(p, "open", 26, 49);
  },
  brooksnout(p) {
    p.part(C.aqua, leaf("35,41,4 44,27 | 50,44,3 60,35 | 50,45,2.5 61,47")).etch(line("37,38 42,30"));
    p.far(C.blue, legs(50, 3, 23, 41));
    p.part(C.blue, oval(36, 45, 15, 9), legs(50, 3, 29, 47))
      .mark(C.snow, limb("33,41,1 48,42,1 | 32,46,1 50,47,1"))
      .mark(C.navy, socks(2));
    p.part(C.blue, oval(20, 39, 9, 8), limb("15,41,4 8,38,3 7,29,2.2")).mark(C.snow, oval(20, 48, 8, 4));
    p.part(C.aqua, leaf("25,36,3 32,25"));
    droplet(p, 8, 22, 2);
    eye(p, "bold", 19, 38, C.navy);
    mouth(p, "smile", 16, 43);
  },
  tapirain(p) {
    p.part(C.aqua, leaf("40,32,4 50,21 | 48,34,3 58,27 | 56,42,3 63,36"));
    p.far(C.navy, legs(48, 4, 22, 45));
    p.part(0x4470c8, oval(39, 40, 20, 13), legs(48, 4.4, 29, 53)).mark(C.snow, oval(46, 37, 11, 15), socks(2));
    p.mark(C.aqua, limb("40,28,1 42,36,1.4 40,46,0.6 | 47,28,1 49,36,1.4 47,46,0.6"));
    p.part(0x4470c8, oval(20, 34, 11, 10), limb("14,37,5 6,33,3.6 6,22,3 10,16,2.4")).etch(
      line("3,28 8,28 | 4,23 8,24 | 13,41 19,41 21,39"),
    );
    p.part(C.aqua, leaf("26,31,3.5 35,19 | 27,34,2.5 37,30"));
    p.part(C.snow, puff(27, 9, 18, 7, 4)).mark(C.ice, box(0, 13, 64, 4));
    p.wash(C.aqua, line("19,18 18,21 | 26,18 25,21 | 41,18 40,21"));
    eye(p, "fierce", 18, 33, C.aqua);
  },
  inkit(p) {
    p.part(C.dusk, limb("38,56,2 45,53,1.6 45,46,1.6"))
      .part(C.cream, leaf("45,48,3.4 48,34"))
      .mark(INK, oval(48, 35, 5));
    p.part(C.dusk, oval(33, 53, 7), legs(53, 1.8, 27, 32)).mark(C.cream, socks(2));
    p.part(C.dusk, oval(28, 43, 9, 7), spike("23,40,3.5 19,30 | 33,40,3.5 36,30")).mark(
      C.pink,
      spike("22,38,1.2 20,33 | 34,38,1.2 35,33"),
    );
    p.mark(C.cream, oval(27, 48, 4, 2.5));
    eyes(p, "lamp", 24, 31, 43, C.yellow);
    mouth(p, "nose", 27, 47);
  },
  blotpaw(p) {
    p.part(C.cream, limb("45,43,2 53,38,2 51,29,2"))
      .part(C.dusk, leaf("51,31,4.5 45,14"))
      .mark(C.red, box(44, 28, 14, 3));
    p.far(C.cream, legs(48, 2, 40), limb("22,46,2.4 15,49,2 12,47,2.4")).mark(C.dusk, socks(5), oval(11, 47, 4));
    p.part(C.cream, oval(34, 45, 13, 6), legs(48, 2.2, 26, 45)).mark(
      C.dusk,
      socks(5),
      spots("33,41,3.4 43,45,2.6 37,48,1.4"),
    );
    p.part(C.cream, oval(20, 35, 9, 7), spike("15,32,3.5 11,21 | 25,32,3.5 28,21")).mark(
      C.dusk,
      oval(26, 29, 7, 9),
      oval(11, 22, 4),
    );
    eyes(p, "lamp", 16, 24, 35, C.gold);
    mouth(p, "nose", 19, 39);
  },
  calligrowl(p) {
    p.part(C.dusk, limb("52,38,3 59,29,2.4 55,19,2.4"))
      .part(C.cream, leaf("56,20,6 31,5"))
      .mark(C.dusk, star(34, 6, 13, 7, 7))
      .mark(C.red, oval(56, 20, 4));
    p.flat(C.dusk, spots("25,8,1.6 21,13,1"));
    p.far(C.dusk, limb("20,44,4 12,54,3 6,58,2.4"), legs(46, 3, 45));
    p.part(C.dusk, limb("26,41,10 38,40,7 49,39,8"), limb("27,46,4.5 27,54,3 21,58,2.6 | 51,42,6 57,51,3 54,58,2.6"));
    p.mark(C.cream, spike("31,30,2 33,45 | 38,31,2 39,44 | 45,30,2 45,43 | 53,31,2 51,43"), socks(2));
    p.part(C.dusk, oval(15, 34, 11, 9), spike("9,29,4 6,19 | 21,29,4 25,19 | 20,38,4 30,38 | 9,38,4 1,38"));
    p.mark(C.cream, oval(14, 41, 6, 4), spike("15,25,2 15,32"));
    eyes(p, "glow", 9, 19, 33, C.yellow);
    mouth(p, "nose", 14, 38);
    p.part(WHITE, spike("11,41,1 11,47 | 18,41,1 18,47"));
  },
  singekit(p) {
    flame(p, 47, 52, 12, 25);
    p.part(C.clay, limb("27,43,4.5 28,53,5.5 37,56,3 47,53,1.6"), oval(25, 58, 4, 2)).mark(C.cream, oval(25, 51, 3, 6));
    p.part(C.clay, oval(26, 37, 8, 6), spots("20,31,2.6 32,31,2.6"))
      .mark(C.cream, oval(25, 42, 6, 3))
      .mark(C.coal, spots("20,30,2 32,30,2"));
    p.part(C.coal, oval(22, 48, 2), oval(29, 48, 2));
    eyes(p, "round", 22, 29, 37);
    mouth(p, "nose", 25, 40);
  },
  torchmarten(p) {
    flame(p, 51, 40, 27, 10);
    p.far(C.coal, limb("21,49,2 14,58,1.8"), legs(48, 2, 41));
    p.part(C.bark, limb("17,35,4.5 22,47,6 34,42,5.5 44,46,6"), limb("46,45,3 51,40,2.5"), legs(50, 2.2, 24, 47));
    p.mark(C.gold, oval(16, 44, 5, 8)).mark(C.coal, socks(6));
    p.part(C.bark, oval(16, 31, 8, 6), limb("12,33,3 7,34,2"), spike("13,27,3 11,19 | 21,28,3 24,20"))
      .mark(C.cream, oval(12, 37, 8, 3))
      .mark(C.orange, spots("11,21,2.5 24,22,2.5"));
    p.flat(INK, box(5, 32, 2, 2));
    eye(p, "bold", 15, 31, C.orange);
  },
  glimmink(p) {
    p.part(C.snow, limb("41,55,2.5 47,51,3.5 46,43,4")).mark(C.yellow, oval(46, 41, 6, 5));
    p.part(C.snow, limb("25,54,4.5 33,53,4.5 40,55,4"), legs(56, 1.6, 24, 40)).part(C.aqua, puff(24, 52, 6, 4, 2));
    p.part(C.snow, oval(20, 48, 8, 6), spots("14,42,2.6 26,42,2.6")).mark(C.aqua, spots("14,42,1.4 26,42,1.4"));
    eyes(p, "round", 16, 23, 48, C.teal);
    mouth(p, "nose", 19, 51);
    sparkles(p, "36,40,3 54,37,2");
  },
  aurormine(p) {
    p.part(0x78e8b8, limb("38,55,2.5 52,50,4 45,35,4.5 55,22,4 48,11,1"))
      .mark(C.aqua, box(0, 26, 64, 16))
      .mark(C.lilac, box(0, 0, 64, 26));
    p.part(C.snow, limb("22,30,4.5 22,41,5 29,53,7"), oval(24, 58, 5, 2)).part(C.snow, limb("24,41,2 17,45,1.8"));
    p.part(C.aqua, puff(22, 35, 7, 3.4, 2));
    crown(p, C.aqua, 20, 22, 11);
    p.part(C.snow, oval(20, 27, 8, 6), limb("16,29,3 11,30,1.8"), leaf("25,25,2.4 32,19")).flat(INK, box(9, 28, 2, 2));
    eye(p, "bold", 19, 27, C.teal);
    sparkles(p, "37,20,3 9,44,2 59,39,2");
  },
  cresslet(p) {
    p.part(C.leaf, both(leaf("20,48,2 11,42 | 20,50,2 10,52 | 22,46,2 17,37"), 26));
    p.part(0x90dcc4, limb("30,55,4 41,56,3 50,53,1"), legs(57, 1.5, 28, 39)).part(0x90dcc4, oval(26, 50, 9, 6.5));
    p.mark(C.pink, spots("20,53,1.4 32,53,1.4"));
    eyes(p, "bead", 22, 30, 49);
    mouth(p, "smile", 26, 52);
  },
  cressnewt(p) {
    p.part(C.leaf, leaf("51,47,7 52,20")).etch(line("51,45 52,24 | 51,39 47,34 | 52,37 56,32"));
    p.part(C.leaf, both(leaf("13,38,3 2,30 | 15,36,3 10,23 | 12,41,2.4 1,43"), 19)).mark(
      C.lime,
      both(spots("3,31,3 10,25,3"), 19),
    );
    p.far(C.teal, limb("20,51,2.4 14,55,2 12,59,2"));
    p.part(
      C.teal,
      limb("22,48,6 35,51,6 47,51,3.5 51,45,1.6"),
      limb("27,53,2.5 28,56,2 24,59,2 | 41,53,3 45,56,2 42,59,2"),
    );
    p.mark(C.yellow, spots("32,48,1.6 38,49,1.4 44,50,1.2"))
      .part(C.teal, oval(18, 41, 10, 7))
      .mark(C.cream, oval(17, 48, 9, 4));
    eyes(p, "round", 13, 22, 40, C.lime);
    p.flat(INK, line("13,44 15,45 19,45 21,44"));
  },
};
