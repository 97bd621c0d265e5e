import type { Canvas } from "../paint/canvas.ts";
import type { Colour } from "../paint/colour.ts";
import { crown, flame, halo, smoke, sparkles } from "../paint/motifs.ts";
import { C } from "../paint/palette.ts";
import { both, box, leaf, limb, line, minus, oval, poly, puff, ring, spike, spots, star } from "../paint/shapes.ts";
import { type Drawings, eye, eyes, shanks, socks } from "./anatomy.ts";

/** Folded paper has flat facets, each parted from the last by a crease. */
function facets(p: Canvas, ...faces: [colour: Colour, path: string][]): void {
  for (const [colour, path] of faces) p.part(colour, poly(path)).lit(colour, poly(path));
}

export const BIRDS: Drawings = {
  tuftit(p) {
    p.part(C.gold, shanks(55, 28, 34)).part(C.slate, leaf("38,50,2.5 50,44"));
    p.part(C.yellow, leaf("29,42,2 27,30 | 30,42,2 36,32"));
    p.part(0x90a8cc, oval(31, 48, 9.5, 8.5))
      .mark(C.snow, oval(27, 53, 8, 6))
      .part(C.slate, leaf("33,49,3 43,53"));
    p.part(C.gold, spike("23,47,2 17,48"));
    eye(p, "round", 27, 46, C.blue);
  },
  gustrel(p) {
    p.far(C.slate, poly("26,36 27,22 37,11 37,22 34,36"));
    p.part(C.slate, spike("38,44,3 59,46 | 38,45,3 54,57")).part(C.gold, limb("28,46,1 26,53,1 | 33,47,1 32,54,1"));
    p.part(C.yellow, leaf("18,29,2 21,18 | 19,30,2 28,23"));
    p.part(0x7c98c8, oval(29, 41, 12, 7, 25), oval(18, 33, 7, 6.5)).mark(C.snow, oval(22, 44, 10, 6, 40));
    p.part(0x7c98c8, leaf("30,39,4.5 52,17 | 31,39,3 54,27 | 31,40,3 50,35")).mark(C.yellow, ring(30, 40, 23, 23, 3));
    p.part(C.gold, spike("12,34,2.4 5,36"));
    eye(p, "bold", 17, 33, C.gold);
  },
  galeherald(p) {
    p.far(C.navy, leaf("24,32,5 3,4 | 24,33,3.5 1,15")).mark(C.yellow, oval(1, 6, 9, 12));
    p.part(C.navy, spike("36,45,4 62,50 | 36,46,4 54,61")).mark(C.yellow, spots("62,50,8 54,61,7"));
    p.part(0x5478c4, leaf("33,36,6 49,1 | 33,36,5 60,8 | 33,37,4.5 63,21 | 33,38,4 59,34")).etch(
      line("42,24 54,9 | 44,29 59,19 | 44,34 56,30"),
    );
    p.lit(C.yellow, poly("45,11 49,13 44,21 49,22 37,33 41,24 38,23"));
    p.part(C.gold, limb("26,48,2 23,56,1.4 19,58,1 | 32,49,2 31,57,1.4 27,59,1"));
    p.part(C.yellow, leaf("19,24,2.5 26,8 | 20,25,2.5 33,16"));
    p.part(0x5478c4, oval(29, 40, 12, 9, 45), oval(19, 28, 8, 7)).mark(C.snow, star(21, 41, 11, 7, 8));
    p.part(C.gold, poly("13,26 6,28 4,34 8,32 14,32"));
    eye(p, "fierce", 18, 27, C.yellow);
  },
  foldling(p) {
    p.part(C.gold, shanks(55, 31));
    facets(
      p,
      [C.gold, "36,50 49,38 42,53"],
      [C.snow, "20,45 26,37 33,44 43,52 31,57 23,52"],
      [C.yellow, "29,47 39,35 39,52"],
      [C.red, "21,43 14,47 22,48"],
    );
    eye(p, "bead", 26, 44);
    sparkles(p, "18,35,2");
  },
  origret(p) {
    p.part(C.gold, shanks(44, 33), limb("37,45,0.8 42,50,0.8 35,52,0.8"));
    facets(
      p,
      [C.lilac, "40,38 55,32 44,45"],
      [C.snow, "23,40 22,21 26,19 28,35 45,40 35,47"],
      [C.yellow, "29,38 45,20 43,42"],
      [C.gold, "36,40 45,20 43,42"],
    );
    facets(p, [C.snow, "17,18 23,12 31,12 28,18 25,23 18,22"], [C.red, "18,17 6,22 18,22"]);
    eye(p, "bead", 22, 18);
  },
  aurigami(p) {
    halo(p, 17, 6, 9);
    facets(p, [C.clay, "26,42 29,7 41,38"], [C.gold, "42,46 63,35 46,53"], [C.red, "56,39 63,35 57,42"]);
    facets(p, [C.snow, "15,45 15,20 20,18 23,38 47,46 33,59"], [C.lilac, "15,45 32,49 33,59"]);
    facets(
      p,
      [C.yellow, "27,45 40,18 61,3 52,27 42,49"],
      [C.gold, "36,47 61,3 52,27 42,49"],
      [C.shine, "27,45 40,18 42,34"],
    );
    facets(p, [C.snow, "10,16 16,11 24,14 21,22 11,21"], [C.red, "11,16 1,24 12,21"]);
    eye(p, "sleepy", 16, 17, C.gold);
    sparkles(p, "7,36,3 55,55,3 41,8,2");
  },
  downflake(p) {
    p.part(C.aqua, star(32, 44, 17, 8, 6)).mark(C.snow, ring(32, 44, 18, 18, 5));
    p.part(C.snow, oval(32, 45, 10)).mark(C.ice, spots("27,44,3.6 35,44,3.6"));
    eyes(p, "round", 27, 35, 44, C.blue);
    p.flat(C.gold, spike("31,46,1.4 31,51")).part(C.gold, oval(27, 55, 2, 1.4), oval(36, 55, 2, 1.4));
  },
  rimehoot(p) {
    p.part(C.gold, shanks(55, 27, 36)).part(C.blue, both(leaf("23,38,4 14,54")));
    p.part(C.ice, oval(32, 42, 12, 15))
      .part(C.snow, puff(31, 48, 8, 8, 2))
      .etch(line("27,47 28,48 29,47 | 32,50 33,51 34,50"));
    p.part(C.snow, spots("26,35,5.4 36,35,5.4")).part(C.aqua, both(spike("29,31,2 15,21"), 31));
    eyes(p, "lamp", 26, 36, 36, C.gold);
    p.part(C.gold, spike("31,37,1.8 31,44"));
  },
  hoarwatch(p) {
    p.part(C.navy, both(poly("32,20 16,24 7,38 2,58 10,53 14,59 20,54 32,57"))).mark(C.ice, socks(8));
    p.part(C.gold, shanks(54, 27, 36))
      .part(C.snow, oval(32, 40, 11, 16))
      .mark(C.blue, spike("27,40,1.6 27,45 | 35,40,1.6 35,45 | 31,47,1.6 31,52"));
    p.part(C.blue, both(leaf("21,26,5 17,54"))).part(C.snow, puff(32, 29, 16, 5));
    crown(p, C.aqua, 31, 14, 16);
    p.part(C.snow, oval(31, 21, 12, 9))
      .mark(C.navy, spots("26,22,4.4 36,22,4.4"))
      .part(C.aqua, both(spike("29,19,2.2 10,10"), 31));
    eyes(p, "glow", 25, 36, 22, C.yellow);
    p.part(C.gold, spike("31,23,2 31,31"));
  },
  waddlet(p) {
    p.part(C.orange, oval(28, 59, 3.4, 1.5), oval(37, 59, 3.4, 1.5));
    p.part(C.yellow, oval(34, 52, 9, 6), spike("40,51,3 47,45"), oval(27, 43, 7.5, 7)).part(
      C.yellow,
      leaf("32,51,2.4 41,53"),
    );
    p.part(C.orange, oval(19, 46, 4, 2)).part(
      C.snow,
      poly("19,39 21,33 27,30 33,32 36,40 32,38 30,40 27,37 24,40 22,37"),
    );
    eye(p, "round", 26, 43);
  },
  gandergard(p) {
    p.part(C.orange, shanks(52, 29, 38), oval(28, 59, 4, 1.4), oval(37, 59, 4, 1.4));
    p.part(
      C.snow,
      oval(35, 45, 14, 9),
      spike("45,44,5 56,35"),
      limb("26,43,6 23,34,3.4 23,24,4"),
      oval(21, 23, 6.5, 6),
    ).mark(C.red, box(15, 32, 15, 3));
    p.part(C.stone, leaf("30,43,5 50,45"))
      .etch(line("38,43 46,44 | 37,46 44,47"))
      .part(C.orange, limb("16,25,2.4 9,26,1.5"));
    p.part(C.red, leaf("22,14,3 35,12")).part(
      C.slate,
      minus(oval(22, 20, 7.5, 7), box(0, 20, 64, 9)),
      box(13, 19, 17, 2),
    );
    eye(p, "bead", 20, 23);
  },
  ashchick(p) {
    smoke(p, "42,34,2.6 46,28,3.4 42,23,1.6");
    p.part(C.orange, shanks(55, 28, 35))
      .part(C.slate, oval(31, 47, 10, 9), leaf("37,50,2.4 48,46"))
      .mark(C.orange, oval(28, 56, 6, 4));
    p.part(C.coal, leaf("33,49,3 42,55")).part(C.gold, spike("23,47,2.4 16,48"));
    p.part(C.cream, poly("25,39 28,34 35,33 40,37 42,44 38,41 35,43 32,39 28,41")).mark(
      C.coal,
      spots("33,36,1 37,38,1"),
    );
    eye(p, "wide", 28, 46, C.orange);
  },
  cindercrow(p) {
    flame(p, 46, 48, 17, 62);
    smoke(p, "44,30,3 49,24,4 45,17,2");
    p.part(C.orange, shanks(50, 27, 34)).part(
      C.coal,
      oval(31, 42, 13, 9, 35),
      oval(22, 28, 8, 7),
      spike("25,25,3 34,19 | 26,29,3 35,27"),
      star(23, 37, 8, 5, 7),
    );
    p.part(C.dusk, leaf("28,37,5 48,52")).mark(C.orange, oval(48, 52, 7));
    p.part(C.cream, oval(20, 28, 5.5, 4.5), poly("17,25 9,27 4,33 18,32")).etch(line("7,31 16,30"));
    eye(p, "fierce", 21, 27, C.red);
  },
};
