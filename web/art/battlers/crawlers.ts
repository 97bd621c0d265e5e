import { bolt, droplet, flame, sparkles } from "../paint/motifs.ts";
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
import { type Drawings, eyes, mouth, socks } from "./anatomy.ts";

export const CRAWLERS: Drawings = {
  matchtail(p) {
    p.part(C.tan, limb("38,54,2.4 45,50,2 45,40,1.5")).part(C.red, oval(45, 38, 3, 3.6));
    flame(p, 45, 35, 9);
    p.far(C.clay, limb("31,55,1 30,59,1 | 35,55,1 36,59,1 | 38,55,1 42,59,1"));
    p.part(C.orange, oval(34, 53, 7, 4.5))
      .etch(line("36,49 37,57"))
      .part(C.orange, oval(26, 51, 7, 6));
    p.part(C.red, minus(oval(17, 55, 4, 3.5), box(12, 55, 5, 1)));
    eyes(p, "round", 23, 29, 51);
  },
  flintsting(p) {
    p.part(C.red, limb("42,51,4 52,44,3.5 51,32,3 43,28,3")).etch(line("48,44 56,45 | 49,37 56,35 | 47,33 50,27"));
    flame(p, 42, 28, 16, -50);
    p.far(
      C.wine,
      limb("34,52,1.5 37,59,1 | 39,52,1.5 44,55,1.5 45,59,1 | 42,51,1.5 50,54,1.5 52,59,1 | 20,49,2 11,45,2"),
    );
    p.part(C.red, oval(36, 49, 10, 6))
      .etch(line("36,43 38,55 | 41,44 42,54"))
      .part(C.orange, oval(25, 47, 8, 7));
    p.part(C.slate, poly("4,43 5,34 9,41 13,33 16,42 11,48"), poly("17,54 26,51 33,55 28,60 18,60 24,56"));
    eyes(p, "bold", 21, 29, 46, C.red);
    sparkles(p, "9,29,2");
  },
  pyrestinger(p) {
    p.part(C.gold, spike("55,38,3 63,39 | 56,26,3 63,21 | 51,16,3 57,7"));
    p.part(C.wine, limb("44,48,6 55,37,5 54,22,4.5 42,15,4.5")).lit(
      C.orange,
      line("49,38 60,42 | 51,29 60,28 | 48,22 54,15"),
    );
    flame(p, 41, 15, 26, -78);
    p.far(C.coal, limb("38,51,2 43,55,2 43,59,1 | 44,50,2 52,53,2 53,59,1 | 47,48,2 58,51,2 61,59,1 | 20,45,3 9,41,3"));
    p.part(C.gold, spike("33,41,3 35,30 | 41,42,3 45,33 | 25,38,3 24,28"));
    p.part(C.wine, oval(37, 47, 13, 8))
      .lit(C.orange, line("38,40 40,53 | 44,41 45,52"))
      .part(C.red, oval(25, 43, 10, 8));
    p.part(C.coal, minus(oval(8, 34, 7, 11), spike("7,21,3.5 9,37"))).lit(C.orange, line("4,37 7,41 12,38"));
    p.part(C.coal, minus(oval(22, 54, 13, 6), spike("7,55,3 24,54"))).lit(C.orange, line("26,51 30,54 26,57"));
    eyes(p, "fierce", 20, 29, 42, C.yellow);
  },
  statick(p) {
    p.part(C.dusk, both(limb("26,50,1 19,47,1 16,53,1 | 26,53,1 21,54,1 20,59,1 | 29,55,1 26,59,1")));
    p.part(C.lilac, star(32, 47, 12, 8.5, 13)).mark(C.yellow, star(32, 37, 6, 3, 4));
    eyes(p, "round", 27, 34, 47, C.yellow);
    mouth(p, "smile", 31, 51);
    bolt(p, 46, 36, 9, 20);
    sparkles(p, "18,38,2");
  },
  coilweaver(p) {
    p.far(
      C.violet,
      both(
        limb(
          "26,43,1.6 13,30,1.6 | 13,30,1.6 5,47,1 | 25,46,1.6 14,41,1.6 | 14,41,1.6 9,59,1 | 26,49,1.6 19,50,1.6 | 19,50,1.6 18,59,1",
        ),
        31,
      ),
    );
    p.part(C.stone, limb("38,24,1.5 40,15,1.5")).part(C.yellow, oval(40, 14, 3.4));
    p.part(C.clay, oval(36, 33, 11, 12)).etch(line("26,25 47,28 | 24,29 48,32 | 24,33 48,36 | 24,37 48,40"));
    p.lit(C.gold, line("28,26 34,27 | 27,30 34,31"));
    p.part(C.violet, oval(29, 46, 9, 7.5)).lit(C.yellow, spots("27,41,1 31,41,1"));
    eyes(p, "glow", 25, 33, 46, C.yellow);
    mouth(p, "fangs", 29, 50);
    bolt(p, 50, 17, 10, 30);
    bolt(p, 29, 14, 8, -40);
  },
  budgrub(p) {
    for (const [x, y, r] of [
      [47, 52, 3.5],
      [42, 55, 4.5],
      [35, 54, 5.5],
      [28, 54, 6],
    ] as const)
      p.part(C.lime, oval(x, y, r))
        .mark(C.cream, socks(2))
        .mark(C.pine, oval(x + 1, y - 1, 1.4));
    p.part(C.leaf, limb("24,41,1 25,36,1"), leaf("25,38,2 33,36")).part(C.pink, leaf("25,37,3 24,27"));
    p.part(C.lime, oval(23, 47, 8, 7)).mark(C.pink, spots("17,51,1.5 29,51,1.5"));
    eyes(p, "round", 19, 26, 47, C.pine);
    mouth(p, "open", 23, 50);
  },
  petalpod(p) {
    p.part(C.leaf, limb("32,26,1 31,19,1"), leaf("31,20,2.5 40,14 | 31,20,2 24,15"));
    p.far(C.pink, both(leaf("30,56,7 16,27")), leaf("32,56,11 32,21"));
    p.part(C.lime, oval(31, 37, 8, 8));
    p.part(C.pink, leaf("35,59,5.5 17,38"))
      .part(C.pink, leaf("28,59,6 47,37"))
      .mark(C.cream, oval(46, 38, 5));
    p.part(C.leaf, both(leaf("32,58,3 14,54")));
    eyes(p, "shut", 27, 35, 36);
    mouth(p, "smile", 31, 39);
  },
  bloomoth(p) {
    p.part(C.lime, both(leaf("29,38,5 16,60"))).etch(both(line("28,40 19,55")));
    p.part(C.lilac, both(leaf("29,35,6 3,46"))).mark(C.cream, both(oval(13, 42, 3)));
    p.part(C.pink, both(blob("29,33 22,15 10,7 2,13 4,28 16,35"))).mark(C.cream, both(oval(26, 31, 9)));
    p.mark(C.wine, both(oval(12, 20, 4.5))).lit(C.yellow, both(oval(12, 20, 2.5)));
    p.part(C.lime, oval(32, 43, 5, 10))
      .etch(line("27,43 37,43 | 27,47 37,47"))
      .part(C.cream, puff(32, 35, 8, 5, 2));
    p.part(C.gold, both(leaf("30,22,2 23,5"))).part(C.lime, oval(31, 27, 8, 6.5));
    eyes(p, "round", 27, 34, 27, C.violet);
    sparkles(p, "32,8,2 7,54,3 56,55,2");
  },
  skimlet(p) {
    p.wash(C.aqua, ring(15, 59, 6, 2.4, 1), ring(49, 59, 6, 2.4, 1));
    p.part(C.navy, both(limb("29,48,1 20,46,1 15,58,0.6 | 30,50,1 25,52,1 25,58,0.6")));
    droplet(p, 38, 43, 6);
    p.part(C.blue, oval(28, 45, 7, 6));
    eyes(p, "wide", 25, 31, 44, C.navy);
  },
  rippleglide(p) {
    p.wash(C.aqua, ring(9, 59, 8, 2.6, 1), ring(54, 59, 8, 2.6, 1));
    p.part(
      C.navy,
      limb(
        "26,40,1.4 14,42,1 9,58,0.6 | 36,39,1.4 49,41,1 54,58,0.6 | 29,41,1.4 24,49,1 26,58,0.6 | 33,41,1.4 39,48,1 38,58,0.6",
      ),
    );
    p.part(C.aqua, leaf("30,35,4 46,15 | 32,36,3 56,24")).etch(line("32,33 43,19 | 37,34 52,26"));
    p.part(C.blue, leaf("20,37,5 58,35")).mark(C.snow, box(0, 39, 64, 4));
    p.part(C.navy, limb("16,29,0.6 14,21,0.6 21,15,0.6 | 21,29,0.6 23,22,0.6 30,19,0.6"));
    p.part(C.blue, oval(18, 34, 8, 6), spike("14,35,3 5,38"));
    eyes(p, "bold", 14, 21, 33, C.teal);
  },
  fizzfly(p) {
    p.part(C.snow, leaf("32,40,3.5 35,25 | 33,41,3 46,30")).etch(line("33,37 34,30 | 36,38 42,33"));
    p.part(C.orange, oval(38, 47, 7, 6))
      .mark(C.yellow, oval(42, 50, 6))
      .etch(line("36,41 34,52"));
    p.part(C.red, oval(26, 43, 7), limb("24,37,0.6 21,31,0.6 | 27,49,0.6 26,53,0.6 | 31,48,0.6 31,53,0.6"));
    eyes(p, "wide", 22, 28, 42);
    mouth(p, "open", 25, 46);
    sparkles(p, "20,29,2 49,52,3 50,42,1");
  },
  flaredarter(p) {
    p.far(C.snow, leaf("25,31,3.5 14,10 | 27,31,3.5 28,7"));
    flame(p, 47, 46, 17, 60);
    p.part(C.red, limb("26,35,5 36,43,3 48,46,2")).mark(C.yellow, limb("35,38,1 32,45,1 | 41,41,1 39,48,1"));
    p.part(C.snow, leaf("28,33,4 47,13 | 29,34,3.5 55,27"))
      .mark(C.yellow, spots("46,14,4 54,27,4"))
      .etch(line("31,30 42,18 | 34,33 49,29"));
    p.part(C.coal, limb("23,40,0.8 19,46,0.8 21,49,0.6 | 27,41,0.8 25,47,0.8 27,50,0.6"));
    p.part(C.orange, oval(16, 33, 8.5, 7), spike("13,28,2 7,21"));
    eyes(p, "fierce", 12, 20, 32, C.teal);
    mouth(p, "smile", 15, 36);
    sparkles(p, "8,47,3 38,54,2");
  },
};
