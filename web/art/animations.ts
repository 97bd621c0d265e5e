import { Canvas } from "./paint/canvas.ts";
import { type Colour, INK, WHITE } from "./paint/colour.ts";
import { crystal, droplet, flame, sparkles } from "./paint/motifs.ts";
import { C } from "./paint/palette.ts";
import { dice } from "./paint/random.ts";
import { box, leaf, limb, line, minus, oval, poly, puff, ring, spike, star } from "./paint/shapes.ts";

const FRAMES = 8;
const SIZE = 64;
type Effect = (p: Canvas, frame: number) => void;

/** How big an effect is in each frame: it lands fast and dies away slowly. */
const swell = (frame: number): number => [0.3, 0.65, 0.92, 1, 0.95, 0.75, 0.5, 0.25][frame] ?? 0;

function circle(count: number, radius: number, turn: number): [x: number, y: number, angle: number][] {
  return Array.from({ length: count }, (_, i) => {
    const angle = (i * 2 * Math.PI) / count + turn;
    return [32 + Math.cos(angle) * radius, 32 + Math.sin(angle) * radius, angle];
  });
}

function shards(p: Canvas, colour: Colour, count: number, frame: number): void {
  for (const [x, y, angle] of circle(count, 8 + frame * 2.8, 0.3)) {
    const length = 10 - frame;
    p.wash(colour, leaf(`${x},${y},1.2 ${x + Math.cos(angle) * length},${y + Math.sin(angle) * length}`));
  }
}

const EFFECTS: Record<string, Effect> = {
  normal(p, f) {
    const size = 24 * swell(f + 1);
    if (f < 5) p.flat(C.gold, star(32, 32, size, size / 2, 7, f * 0.2));
    if (f < 5) p.lit(WHITE, star(32, 32, size * 0.75, size / 3, 7, f * 0.2));
    if (f > 3) p.wash(WHITE, ring(32, 32, f * 3.6, f * 3.6, 8 - f));
    if (f > 1) shards(p, C.shine, 7, f);
  },
  leaf(p, f) {
    if (f > 1 && f < 5) p.wash(C.shine, leaf(`${f === 3 ? 8 : 56},8,${6 - f} ${f === 3 ? 56 : 8},56`));
    circle(7, 8 + Math.abs(f - 3) * 4, f * 0.55).forEach(([x, y, angle], i) => {
      const reach = 7 + 8 * swell(f);
      const tip = `${x - Math.sin(angle) * reach},${y + Math.cos(angle) * reach}`;
      p.part(i % 2 ? C.leaf : C.lime, leaf(`${x},${y},${reach / 4} ${tip}`)).etch(line(`${x},${y} ${tip}`));
    });
  },
  fire(p, f) {
    const lift = Math.max(0, f - 4) * 7;
    flame(p, 17, 56 - lift, 28 * swell(f + 1), f % 2 ? -14 : -4);
    flame(p, 47, 56 - lift, 30 * swell(f - 1) + 4, f % 2 ? 4 : 14);
    flame(p, 32, 56 - lift, 50 * swell(f), f % 2 ? -6 : 4);
    sparkles(p, `12,${40 - f * 5},1 52,${46 - f * 6},2 24,${32 - f * 4},1`, C.orange);
  },
  water(p, f) {
    if (f < 2) return droplet(p, 32, 16 + f * 20, 7);
    const top = 54 - 40 * swell(f);
    p.wash(C.aqua, ring(32, 54, 10 + f * 3, 3 + f * 0.7, 2));
    p.soft(C.blue, limb(`32,52,5 32,${top},${7 * swell(f)} | 27,53,4 21,44,3 13,${top / 2 + 24},3`));
    p.soft(C.blue, limb(`37,53,4 43,44,3 51,${top / 2 + 24},3`));
    p.wash(C.aqua, limb(`30,52,1 30,${top},2`)).soft(C.snow, puff(32, top, 5 + 6 * swell(f), 6));
    for (const [x, y] of circle(6, 11 + f * 2.4, 0)) droplet(p, x, y * 0.6 + f * f * 0.4, 2);
  },
  ice(p, f) {
    if (f < 6) {
      const height = 44 * swell(Math.min(f, 3));
      for (const side of [-1, 1]) crystal(p, C.aqua, 32 + side * 8, 56, height * 0.65, side * 30);
      crystal(p, f === 5 ? C.snow : C.ice, 32, 58, height);
    } else for (const [x, y, a] of circle(8, f * 7 - 27, 0.4)) crystal(p, C.ice, x, y, 28 - f * 3, a * 57 + 90);
    sparkles(p, `12,${10 + f * 2},${2 + (f % 3)} 52,${8 + f * 3},${4 - (f % 3)}`, C.snow);
  },
  storm(p, f) {
    const roll = dice(f);
    const joints = [2, 12, 22, 32, 42, 52]
      .slice(0, f ? 6 : 3)
      .map((y, i) => `${32 + (i % 2 ? 1 : -1) * roll(2, 9)},${y}`);
    const stroke = (r: number): string =>
      joints
        .slice(1)
        .map((to, i) => `${joints[i]},${r} ${to},${r}`)
        .join(" | ");
    if (f > 0 && f < 6) p.flat(C.gold, star(32, 50, 14 * swell(f), 5, 8, f));
    if (f < 6) p.flat(C.yellow, limb(stroke(1 + 2.6 * swell(f)))).lit(WHITE, limb(stroke(1.4 * swell(f))));
    if (f > 1)
      for (const [x, y] of circle(5, 10 + f * 2, f))
        p.wash(C.yellow, line(`${x - 3},${y} ${x},${y + 3} ${x + 1},${y - 1} ${x + 4},${y + 3}`));
  },
  stone(p, f) {
    const rock = (x: number, y: number, r: number): void => {
      p.part(C.stone, star(x, y, r, r * 0.88, 3, x + f * 0.3)).etch(
        line(`${x},${y - r} ${x - 2},${y} ${x + r},${y + 2}`),
      );
    };
    if (f > 2) for (const side of [-1, 1]) p.soft(C.cream, puff(32 + side * f * 3.5, 54, 12 - f, 10 - f, 2));
    if (f < 5) {
      rock(15, Math.min(50, 8 + f * 16), 7);
      rock(50, Math.min(50, 7 + f * 10), 6);
      rock(32, Math.min(44, 12 + f * 11), 13);
    } else for (const [x, y] of circle(7, f * 5 - 12, 0)) rock(x, y * 0.6 + f * 4, 10 - f);
  },
  shadow(p, f) {
    const r = 17 * swell(f);
    for (const [x, y, a] of circle(6, 4 + r * 1.4, -f * 0.5))
      p.flat(C.violet, limb(`32,32,4 ${32 + Math.cos(a + 0.7) * r},${32 + Math.sin(a + 0.7) * r},3 ${x},${y},0`));
    p.flat(C.dusk, oval(32, 32, r)).lit(INK, oval(32, 32, r * 0.75));
    if (f > 1 && f < 6)
      for (const dx of [-9, 0, 9]) p.wash(C.lilac, leaf(`${44 + dx},12,${f === 5 ? 0.6 : 2} ${20 + dx},52`));
  },
  light(p, f) {
    const r = 30 * swell(f);
    if (f < 4) p.wash(C.shine, spike(`32,44,${r / 3} 32,0`));
    p.wash(C.gold, star(32, 32, r * 0.75, r / 4, 4, Math.PI / 4), ring(32, 32, 6 + f * 3.4, 6 + f * 3.4, 1.4));
    p.wash(C.yellow, star(32, 32, r, r / 3.4, 4)).wash(WHITE, star(32, 32, r * 0.8, r / 5, 4));
    for (const [x, y] of circle(6, 12 + f * 2, f * 0.2)) sparkles(p, `${x},${y},${2 + (f % 2)}`);
  },
  heal(p, f) {
    p.wash(0x8cf0a8, ring(32, 55 - f * 5, 14 + 10 * swell(f), 6, 1.6));
    [14, 27, 39, 51].forEach((x, i) => {
      const [y, r] = [54 - f * 5 - (i % 2) * 10, Math.round(2 + 3 * swell(f - (i % 2)))];
      p.soft(0x7ce890, box(x - r, y - 2, r * 2, 4), box(x - 2, y - r, 4, r * 2));
      sparkles(p, `${x + 4},${y + 11},${1 + ((f + i) % 2)}`, C.shine);
    });
  },
  finisher(p, f) {
    if (f > 2 && f < 6) {
      p.flat(C.red, star(32, 32, 31, 15, 10, f)).lit(C.gold, star(32, 32, 25, 12, 10, f));
      p.lit(WHITE, star(32, 32, f * 4, f * 2, 10, f));
    }
    const cuts = ["60,4,5 4,60", "4,4,5 60,60"].slice(0, f < 2 ? 1 : 2);
    if (f === 0) p.wash(WHITE, poly("60,4 30,30 34,34"));
    else if (f < 5) for (const cut of cuts) p.flat(C.red, leaf(cut)).lit(WHITE, leaf(cut.replace(",5", ",2.6")));
    if (f > 5) p.wash(C.gold, minus(oval(32, 32, f * 4 + 2), oval(32, 32, f * 7 - 21)));
    if (f > 4) shards(p, WHITE, 12, f);
  },
};

/** Each skill animation as a strip of frames. */
export function animations(): [key: string, strip: Canvas][] {
  return Object.entries(EFFECTS).map(([key, effect]) => {
    const strip = new Canvas(SIZE * FRAMES, SIZE);
    for (let frame = 0; frame < FRAMES; frame++) {
      const p = new Canvas(SIZE, SIZE);
      effect(p, frame);
      strip.paste(p.outline(), frame * SIZE, 0);
    }
    return [key, strip];
  });
}
