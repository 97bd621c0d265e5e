import { Canvas } from "../paint/canvas.ts";
import { mix, WHITE } from "../paint/colour.ts";
import { flame, sparkles } from "../paint/motifs.ts";
import { C } from "../paint/palette.ts";
import { box, limb, line, minus, oval, poly, puff, spike, union } from "../paint/shapes.ts";
import { bands, cluster, fir, HEIGHT, HORIZON, mountain, pillar, row, scatter, tree, WIDTH } from "./props.ts";

const SKY = [0, 18, 36, 54, 72, 90, HEIGHT];

const VIEWS: Record<string, (p: Canvas) => void> = {
  forest(p) {
    bands(p, 0x9cd8e8, 0xeaf6c4, SKY);
    row(1, 26, (x, size) => p.wash(0xa8d8ac, puff(x, 62 - size * 18, 22, 18, 5), box(x - 2, 60, 5, 60)));
    row(2, 30, (x, size) => p.wash(0x86c496, puff(x, 102 - size * 10, 24, 18, 5)));
    row(3, 58, (x, size) => tree(p, 0x68b47c, 0x7c9078, x, HORIZON, 24 + size * 9));
    for (const x of [8, 112, 226, 468]) tree(p, 0x4ca058, C.bark, x, HORIZON + 4, 46 + (x % 7));
    for (const x of [150, 270, 330]) p.tint(C.shine, 0.2, poly(`${x},0 ${x + 20},0 ${x + 84},120 ${x + 48},120`));
    row(4, 26, (x, size) => p.soft(0x489858, puff(x, HORIZON, 17, 8 + size * 7, 4)));
  },
  temple(p) {
    bands(p, 0x9c9cdc, 0xffdcac, SKY);
    p.tint(C.shine, 0.4, oval(200, 70, 32)).wash(C.shine, oval(200, 70, 21));
    row(5, 90, (x, size) => p.wash(0xfcd8d4, puff(x, 40 + size * 24, 32, 7, 4)));
    row(6, 70, (x, size) => mountain(p, 0xc4a4c8, x, 30 + size * 22));
    const bays = [40, 120, 200, 280, 360, 440];
    p.soft(0xdcc8a0, minus(box(-9, -9, 500, 55), union(...bays.map((x) => oval(x, 48, 32, 30)))));
    for (const x of bays)
      p.mark(0xf0e2c0, oval(x, 48, 38, 36)).etch(line(`${x - 4},12 ${x - 3},18 | ${x + 4},12 ${x + 3},18`));
    p.mark(C.clay, box(0, 0, WIDTH, 6)).etch(line("0,6 480,6"));
    row(7, 8, (x) => p.soft(0xdcc8a0, box(x, 96, 4, 16)));
    p.part(0xe8d8b4, box(-4, 92, 490, 5));
    for (let x = 0; x <= WIDTH; x += 80) pillar(p, 0xecdcb8, x, HORIZON + 2, 66);
    for (const x of [80, 240, 400]) {
      p.part(C.wine, poly(`${x - 7},10 ${x + 7},10 ${x + 7},38 ${x},33 ${x - 7},38`));
      flame(p, x, 27, 12);
    }
    for (const x of [10, 150, 468]) p.soft(C.leaf, puff(x, 6, 20, 9), puff(x + 5, 20, 5, 16, 2));
  },
  cave(p) {
    bands(p, 0x201c38, 0x38467c, SKY);
    row(8, 52, (x, size) => p.wash(0x34345c, limb(`${x},0,20 ${x + 3},55,${3 + size * 7} ${x},110,18`)));
    p.wash(0x2c5c94, box(0, 96, WIDTH, 30));
    scatter(9, 50, 97, 108, (x, y) => p.wash(0x5898c8, line(`${x},${y} ${x + 8},${y}`)));
    row(10, 64, (x, size) => p.soft(0x4c4874, spike(`${x},112,${9 + size * 6} ${x + 2},${84 - size * 44}`)));
    row(11, 20, (x, size) => p.soft(0x4c4874, spike(`${x},0,${9 + size * 4} ${x},${16 + size * size * 50}`)));
    row(12, 30, (x, size) => p.soft(0x5c5884, oval(x, 0, 22, 7 + size * 9)));
    for (const [x, colour] of [
      [36, C.aqua],
      [176, C.lilac],
      [252, C.aqua],
      [452, C.lilac],
    ] as const) {
      p.tint(colour, 0.1, oval(x, 92, 38)).tint(colour, 0.12, oval(x, 92, 26));
      cluster(p, colour, x, HORIZON + 2, 26 + (x % 5) * 5);
    }
    // A shaft of daylight on the foe, or dark creatures are lost against the rock.
    for (const half of [62, 46])
      p.tint(C.ice, 0.14, poly(`${364 - half / 2},0 ${364 + half},0 ${352 + half * 1.3},120 ${352 - half * 1.3},120`));
    scatter(13, 22, 24, 90, (x, y) => sparkles(p, `${x},${y},1`, C.teal));
  },
  volcano(p) {
    bands(p, 0x442440, 0xec8044, SKY);
    row(14, 70, (x, size) => mountain(p, 0x9c4c48, x, 30 + size * 26));
    p.tint(C.orange, 0.2, oval(210, 36, 50, 34)).tint(C.gold, 0.25, oval(210, 36, 32, 20));
    p.soft(0x60404c, poly("90,116 160,72 190,36 202,39 218,38 230,35 262,74 340,116"));
    p.mark(0x4c3444, poly("216,36 240,30 345,118 240,118 228,84 232,66"));
    const lava = (r: number): string =>
      `194,37,${r} 226,37,${r} | 204,38,${r + 1} 198,60,${r} 204,78,${r} 184,110,${r + 2} | 220,38,${r} 230,62,${r} 250,84,${r} 256,110,${r + 1}`;
    p.lit(0xea5530, limb(lava(2.4))).lit(C.gold, limb(lava(0.8)));
    for (let i = 0; i < 7; i++)
      p.soft(mix(0x8c5c60, 0x503448, i / 6), puff(212 + i * i * 4 + i * 8, 27 - i * 4, 12 + i * 5, 8 + i * 1.4, 5));
    p.wash(C.orange, box(0, 100, WIDTH, 20));
    scatter(15, 60, 101, 108, (x, y) => p.wash(C.yellow, line(`${x},${y} ${x + 7},${y}`)));
    for (const x of [6, 34, 70, 420, 450, 474]) p.soft(0x48303c, spike(`${x},114,17 ${x + 3},${40 + (x % 11) * 4}`));
    scatter(16, 40, 8, 96, (x, y) => p.wash(C.gold, box(x, y, 1 + (x % 2), 2)));
  },
  snowfield(p) {
    bands(p, 0x4864b0, 0xd0e4f8, SKY);
    for (let x = 0; x < WIDTH; x += 3) {
      const y = Math.round(28 + Math.sin(x / 46) * 11 + Math.sin(x / 17) * 3);
      p.tint(0x90f8d0, 0.22, box(x, y - 16 - (x % 9), 3, 16 + (x % 9))).tint(0x90f8d0, 0.35, box(x, y - 6, 3, 6));
    }
    row(17, 96, (x, size) => mountain(p, 0x94acdc, x, 54 + size * 28, C.snow));
    row(18, 80, (x, size) => p.soft(0xdce8fa, oval(x, 114, 64, 14 + size * 10)));
    for (const x of [10, 38, 64, 100, 186, 212, 246, 428, 452, 474]) fir(p, 0x3c7c80, x, HORIZON + 2, 34 + (x % 7) * 6);
    scatter(19, 90, 0, HORIZON, (x, y) => p.wash(WHITE, box(x, y, 1 + (x % 2), 1 + (x % 2))));
  },
};

/** The far layer of each terrain's battle. */
export function backdrops(): [key: string, picture: Canvas][] {
  return Object.entries(VIEWS).map(([key, view]) => {
    const p = new Canvas(WIDTH, HEIGHT);
    view(p);
    return [key, p];
  });
}
