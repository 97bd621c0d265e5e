import { Canvas } from "../paint/canvas.ts";
import { type Colour, INK, mix, tone } from "../paint/colour.ts";
import { flame, flower, sparkles } from "../paint/motifs.ts";
import { C } from "../paint/palette.ts";
import { dice } from "../paint/random.ts";
import { box, leaf, limb, line, oval, puff, ring, star } from "../paint/shapes.ts";
import { bands, boulder, cluster, HEIGHT, HORIZON, pillar, row, scatter, WIDTH } from "./props.ts";

/** Where the foe and the player's creature stand. The nearer platform is the larger. */
const PLATFORMS = [
  { x: 352, y: 132, rx: 78, ry: 19 },
  { x: 128, y: 216, rx: 94, ry: 22 },
];

interface Ground {
  far: Colour;
  near: Colour;
  rim: Colour;
  top: Colour;
  side: Colour;
  /** Built platforms have a smooth edge and an inlay; the rest are ragged. */
  built?: boolean;
  dress(p: Canvas): void;
}

/** Things on the ground shrink towards the horizon. */
const depth = (y: number): number => 0.5 + (y - HORIZON) / 110;

function cracks(seed: number, count: number, draw: (path: string[]) => void): void {
  const roll = dice(seed);
  scatter(seed, count, HORIZON + 12, HEIGHT, (x, y) =>
    draw([0, 1, 2, 3, 4].map((i) => `${x + i * 9 * depth(y)},${y + roll(-4, 4) * depth(y)}`)),
  );
}

const GROUNDS: Record<string, Ground> = {
  forest: {
    far: 0x8ccc68,
    near: 0x54a84c,
    rim: 0x9cd464,
    top: 0xdcbc80,
    side: C.bark,
    dress(p) {
      scatter(1, 190, HORIZON + 6, HEIGHT, (x, y) => {
        const h = 5 * depth(y);
        p.wash(
          x % 3 ? 0x489848 : 0xa4dc70,
          line(`${x - 3},${y - h * 0.7} ${x - 1},${y} ${x},${y - h} | ${x + 1},${y} ${x + 3},${y - h * 0.7}`),
        );
      });
      scatter(2, 34, HORIZON + 10, HEIGHT, (x, y) => flower(p, x % 2 ? C.snow : C.pink, x, y, 2 + depth(y)));
      boulder(p, C.stone, 26, 150, 12);
      for (const x of [8, 466])
        p.part(
          0x3c9450,
          leaf(
            `${x},186,4 ${x - 20},168 | ${x},186,4 ${x - 6},156 | ${x},186,4 ${x + 12},158 | ${x},186,4 ${x + 24},174`,
          ),
        );
    },
  },
  temple: {
    far: 0xe4d4b0,
    near: 0xbca884,
    rim: 0xf4e8c8,
    top: 0xe0cca0,
    side: 0xb09878,
    built: true,
    dress(p) {
      for (const y of [112, 119, 129, 143, 162, 187, 220, 262, 312]) p.tint(C.bark, 0.3, box(0, y, WIDTH, 1));
      for (let i = -9; i <= 9; i++) p.tint(C.bark, 0.3, line(`${240 + i * 28},${HORIZON + 4} ${240 + i * 50},${210}`));
      for (let i = -4; i <= 4; i++) p.tint(C.bark, 0.3, line(`${240 + i * 50},211 ${240 + i * 74},${HEIGHT}`));
      scatter(3, 22, HORIZON + 10, HEIGHT, (x, y) => p.tint(C.leaf, 0.45, puff(x, y, 8 * depth(y), 3, 1.5)));
      pillar(p, 0xecdcb8, 22, 164, 30);
      p.part(C.gold, oval(22, 131, 12, 4));
      flame(p, 22, 129, 18);
    },
  },
  cave: {
    far: 0x4c4874,
    near: 0x686490,
    rim: 0x9c94b8,
    top: 0x8880a8,
    side: 0x504870,
    dress(p) {
      cracks(4, 34, (path) => p.tint(INK, 0.3, line(path.join(" "))));
      scatter(5, 34, HORIZON + 6, HEIGHT, (x, y) => boulder(p, 0x7c76a0, x, y, 3.6 * depth(y)));
      p.flat(0x2c5c94, oval(286, 192, 34, 7)).lit(0x5898c8, ring(282, 192, 16, 4, 1));
      cluster(p, C.aqua, 18, 170, 30);
      cluster(p, C.lilac, 464, 190, 24);
    },
  },
  volcano: {
    far: 0x54383c,
    near: 0x6c5454,
    rim: 0x988078,
    top: 0x887068,
    side: 0x443038,
    dress(p) {
      cracks(6, 26, (path) => {
        const seam = (r: number): string => path.map((point, i) => `${point},${i % 4 ? r : r / 3}`).join(" ");
        p.tint(C.red, 0.25, limb(seam(4)))
          .wash(0xea5530, limb(seam(1.4)))
          .wash(C.gold, line(path.slice(1, 4).join(" ")));
      });
      scatter(7, 30, HORIZON + 6, HEIGHT, (x, y) => boulder(p, C.coal, x, y, 4 * depth(y)));
      boulder(p, 0x5c4048, 16, 166, 19);
    },
  },
  snowfield: {
    far: 0xd4e2f8,
    near: 0xf4f8ff,
    rim: 0xffffff,
    top: 0xbcdcf4,
    side: 0x7ca8dc,
    dress(p) {
      scatter(8, 46, HORIZON + 8, HEIGHT, (x, y) => {
        p.tint(C.blue, 0.16, oval(x, y, 20 * depth(y), 3 * depth(y))).wash(
          0xf8fbff,
          oval(x - 3, y - 2, 18 * depth(y), 2.6 * depth(y)),
        );
      });
      scatter(9, 30, HORIZON + 8, HEIGHT, (x, y) => sparkles(p, `${x},${y},2`, C.ice));
      for (let i = 0; i < 9; i++) p.tint(C.navy, 0.25, oval(206 + i * 9, 186 - i * 4 + (i % 2) * 4, 2.4, 1.2));
      cluster(p, C.ice, 20, 166, 26);
    },
  },
};

function platforms(p: Canvas, { rim, top, side, built }: Ground): void {
  for (const { x, y, rx, ry } of PLATFORMS) {
    p.tint(INK, 0.22, oval(x + 3, y + 8, rx + 5, ry + 2));
    p.flat(side, oval(x, y + 6, rx - 1, ry), box(x - rx + 1, y, rx * 2 - 2, 6));
    row(x, 13, (at) => p.etch(line(`${at},${y} ${at + (built ? 0 : 3)},${y + ry + 7}`)));
    p.part(rim, built ? oval(x, y, rx, ry) : puff(x, y, rx, ry, 4));
    p.lit(tone(top, -1), oval(x, y - 2, rx - 11, ry - 5)).lit(top, oval(x, y - 1, rx - 12, ry - 5.5));
    if (built) p.lit(C.gold, ring(x, y - 1, rx - 22, ry - 8, 1.4), star(x, y - 1, 7, 3, 4));
    else scatter(y, 60, y - 9, y + 8, (u, v) => p.lit(mix(top, side, 0.35), box(u, v, 3, 1)));
  }
}

/** The near layer of each terrain's battle, clear above the horizon. */
export function grounds(): [key: string, picture: Canvas][] {
  return Object.entries(GROUNDS).map(([key, ground]) => {
    const p = new Canvas(WIDTH, HEIGHT);
    if (!ground.built) row(20, 24, (x, size) => p.wash(ground.far, oval(x, HORIZON + 1, 20, 1 + size * 3)));
    bands(p, ground.far, ground.near, [HORIZON, 120, 138, 164, 200, HEIGHT]);
    ground.dress(p);
    platforms(p, ground);
    return [key, p];
  });
}
