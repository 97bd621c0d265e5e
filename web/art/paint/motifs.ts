import type { Canvas } from "./canvas.ts";
import { type Colour, mix, tone, WHITE } from "./colour.ts";
import { C } from "./palette.ts";
import { blob, line, oval, poly, ring, spike, spots, star } from "./shapes.ts";

/** Scales and turns a path drawn upright around the origin, and puts it at (x, y). */
function placed(path: string, x: number, y: number, scale: number, degrees: number): string {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const place = (word: string): string => {
    const [u = 0, v = 0] = word.split(",").map(Number);
    return `${x + (u * cos - v * sin) * scale},${y + (u * sin + v * cos) * scale}`;
  };
  return path.split(" ").map(place).join(" ");
}

const FLAME =
  "0,1 -3,-0.5 -3.8,-3.5 -3,-7 -3,-7 -1.6,-5.4 -1,-8 1.2,-11 1.2,-11 1.6,-7.6 2.4,-6 3.6,-7 3.6,-7 3.8,-3 2.6,-0.3";
const BOLT = "0,-5 3,-5 1,-1.4 3.4,-1.4 -2,5 -0.6,0.8 -3,0.8";

/** A flame rooted at (x, y), leaning clockwise by `degrees`. */
export function flame(p: Canvas, x: number, y: number, height: number, degrees = 0): void {
  const layer = (share: number): string => placed(FLAME, x, y, (height / 11) * share, degrees);
  p.flat(0xea5530, blob(layer(1))).lit(0xfb9a30, blob(layer(0.76)));
  p.lit(C.yellow, blob(layer(0.52))).lit(C.shine, blob(layer(0.26)));
}

export function bolt(p: Canvas, x: number, y: number, height: number, degrees = 0): void {
  p.flat(C.yellow, poly(placed(BOLT, x, y, height / 10, degrees)));
}

/** A faceted crystal rooted at (x, y). */
export function crystal(p: Canvas, colour: Colour, x: number, y: number, height: number, degrees = 0): void {
  const facet = (path: string): string => placed(path, x, y, height / 10, degrees);
  p.part(colour, poly(facet("-1.8,0 -2.5,-7 0,-10 2.5,-7 1.8,0")));
  p.lit(mix(colour, WHITE, 0.55), poly(facet("-2,0 -2.6,-7 0,-10 -0.6,-6.6 -0.6,0")));
  p.lit(tone(colour, -1), poly(facet("2,0 2.6,-7 0,-10 1,-6.6 0.8,0")));
}

export function droplet(p: Canvas, x: number, y: number, radius: number): void {
  p.part(C.aqua, oval(x, y, radius), spike(`${x},${y - radius * 0.4},${radius * 0.8} ${x},${y - radius * 2.1}`));
  p.lit(WHITE, oval(x - radius * 0.35, y - radius * 0.3, Math.max(0.8, radius * 0.25)));
}

/** Four-pointed glints, from "x,y,radius" points. */
export function sparkles(p: Canvas, path: string, colour: Colour = C.yellow): void {
  for (const word of path.split(" ")) {
    const [x = 0, y = 0, r = 0] = word.split(",").map((text) => Math.round(Number(text)));
    p.wash(colour, line(`${x - r},${y} ${x + r},${y} | ${x},${y - r} ${x},${y + r}`));
    if (r > 2) p.wash(colour, star(x + 0.5, y + 0.5, r + 0.5, r * 0.45, 4));
    p.wash(WHITE, line(`${x},${y}`));
  }
}

export function smoke(p: Canvas, path: string, colour: Colour = 0xc4bccc): void {
  p.part(colour, spots(path));
}

export function halo(p: Canvas, x: number, y: number, radius: number): void {
  p.flat(C.yellow, ring(x, y, radius, 3.4, 1.6)).lit(WHITE, oval(x - radius / 2, y - 2, 2));
}

export function crown(p: Canvas, colour: Colour, x: number, y: number, width: number): void {
  p.part(colour, poly(placed("-4,0 -5.4,-6 -2.2,-3.2 0,-7.6 2.2,-3.2 5.4,-6 4,0", x, y, width / 10, 0)));
}

export function flower(p: Canvas, colour: Colour, x: number, y: number, radius: number): void {
  p.part(colour, star(x, y, radius + 1, radius * 0.7, 5)).lit(C.yellow, oval(x, y, radius * 0.36));
}
