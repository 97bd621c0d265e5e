/** A set of pixels, each packed by `cell` so that moving one is an addition. */
export type Shape = ReadonlySet<number>;
type Point = readonly [x: number, y: number, radius: number];

/** What to add to a cell to go down one row. */
export const ROW = 1024;
const MARGIN = 256;

export const cell = (x: number, y: number): number => (y + MARGIN) * ROW + x + MARGIN;
export const cellX = (at: number): number => (at % ROW) - MARGIN;
export const cellY = (at: number): number => Math.floor(at / ROW) - MARGIN;

/** Reads a path: "x,y x,y ...", or "x,y,radius ..." for a limb. */
function points(path: string): Point[] {
  return path.split(" ").map((word): Point => {
    const [x = Number.NaN, y = Number.NaN, radius = 0] = word.split(",").map(Number);
    if (Number.isNaN(x + y + radius)) throw new Error(`"${word}" is not a point, in the path "${path}"`);
    return [x, y, radius];
  });
}

/** The pixels within `reach` of a centre whose own centres pass the test, which is given their offset. */
function around(x: number, y: number, reach: number, inside: (dx: number, dy: number) => boolean): Shape {
  const shape = new Set<number>();
  for (let row = Math.floor(y - reach); row <= y + reach; row++)
    for (let column = Math.floor(x - reach); column <= x + reach; column++)
      if (inside(column + 0.5 - x, row + 0.5 - y)) shape.add(cell(column, row));
  return shape;
}

/** A Catmull-Rom curve through the points. */
function curve(through: Point[], closed: boolean, steps: number): Point[] {
  const count = through.length;
  const at = (i: number): Point => through[closed ? (i + count) % count : Math.max(0, Math.min(count - 1, i))] as Point;
  return Array.from({ length: closed ? count * steps : (count - 1) * steps + 1 }, (_, n): Point => {
    const [i, t] = [Math.floor(n / steps), (n % steps) / steps];
    const axis = (k: 0 | 1 | 2): number => {
      const [a, b, c, d] = [at(i - 1)[k], at(i)[k], at(i + 1)[k], at(i + 2)[k]];
      return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
    };
    return [axis(0), axis(1), axis(2)];
  });
}

function fill(corners: Point[]): Shape {
  const shape = new Set<number>();
  const heights = corners.map(([, y]) => y);
  for (let y = Math.floor(Math.min(...heights)); y < Math.max(...heights); y++) {
    const crossings = corners
      .flatMap(([x1, y1], i) => {
        const [x2, y2] = corners[(i + 1) % corners.length] as Point;
        return y1 > y + 0.5 === y2 > y + 0.5 ? [] : [x1 + ((y + 0.5 - y1) / (y2 - y1)) * (x2 - x1)];
      })
      .sort((a, b) => a - b);
    for (let i = 0; i < crossings.length; i += 2)
      for (let x = Math.round(crossings[i] ?? 0); x < Math.round(crossings[i + 1] ?? 0); x++) shape.add(cell(x, y));
  }
  return shape;
}

export function union(...shapes: Shape[]): Shape {
  if (shapes.length === 1) return shapes[0] as Shape;
  const all = new Set<number>();
  for (const shape of shapes) for (const at of shape) all.add(at);
  return all;
}

export const minus = (shape: Shape, cut: Shape): Shape => new Set([...shape].filter((at) => !cut.has(at)));

export const moved = (shape: Shape, dx: number, dy: number): Shape =>
  new Set([...shape].map((at) => at + dx + dy * ROW));

/** The shape and its reflection in the upright line at `axis`. */
export const both = (shape: Shape, axis = 32): Shape =>
  union(shape, new Set([...shape].map((at) => cell(2 * axis - 1 - cellX(at), cellY(at)))));

export const poly = (path: string): Shape => fill(points(path));

/** A smooth closed outline. A point given twice makes a corner. */
export const blob = (path: string): Shape => fill(curve(points(path), true, 8));

export const box = (x: number, y: number, width: number, height: number): Shape =>
  poly(`${x},${y} ${x + width},${y} ${x + width},${y + height} ${x},${y + height}`);

export function oval(x: number, y: number, rx: number, ry = rx, degrees = 0): Shape {
  // Discs of these radii would come out as squares.
  if (rx === ry && rx > 2.1 && rx < 2.55) return oval(x, y, rx < 2.45 ? 2.1 : 2.6);
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const inside = (dx: number, dy: number): boolean =>
    ((dx * cos + dy * sin) / rx) ** 2 + ((dy * cos - dx * sin) / ry) ** 2 <= 1;
  return around(x, y, Math.max(rx, ry), inside);
}

export const ring = (x: number, y: number, rx: number, ry: number, width: number): Shape =>
  minus(oval(x, y, rx, ry), oval(x, y, rx - width, ry - width));

/** Smooth tapering tubes, one for each path of "x,y,radius" points; paths are separated by " | ". */
export function limb(paths: string): Shape {
  const spine = paths.split(" | ").flatMap((path) => curve(points(path), false, 24));
  return union(...spine.map(([x, y, radius]) => oval(x, y, Math.max(radius, 0.6))));
}

/** Straight strokes one pixel wide; paths are separated by " | ". */
export function line(paths: string): Shape {
  const shape = new Set<number>();
  for (const corners of paths.split(" | ").map(points))
    corners.forEach(([x1, y1], i) => {
      const [x2, y2] = corners[i + 1] ?? [x1, y1];
      const steps = Math.max(1, Math.round(Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1))));
      for (let n = 0; n <= steps; n++)
        shape.add(cell(Math.round(x1 + ((x2 - x1) * n) / steps), Math.round(y1 + ((y2 - y1) * n) / steps)));
    });
  return shape;
}

/** Discs, from "x,y,radius" points. */
export const spots = (path: string): Shape => union(...points(path).map(([x, y, radius]) => oval(x, y, radius)));

function tapered(paths: string, profile: (along: number) => number): Shape {
  const each = paths.split(" | ").map((path) => {
    const [[x1, y1, width], [x2, y2]] = points(path) as [Point, Point];
    const length = Math.hypot(x2 - x1, y2 - y1);
    const [ux, uy] = [(x2 - x1) / length, (y2 - y1) / length];
    return around(x1, y1, length + width, (dx, dy) => {
      const along = (dx * ux + dy * uy) / length;
      return along >= 0 && along <= 1 && Math.abs(dy * ux - dx * uy) <= width * profile(along) + 0.3;
    });
  });
  return union(...each);
}

/** Leaves or feathers, each "x,y,half-width tipX,tipY", separated by " | ". */
export const leaf = (paths: string): Shape => tapered(paths, (along) => 4 * along * (1 - along));

/** Triangles, written as leaves are. */
export const spike = (paths: string): Shape => tapered(paths, (along) => 1 - along);

export function star(x: number, y: number, outer: number, inner: number, tips: number, turn = 0): Shape {
  const corner = (i: number): Point => {
    const [angle, radius] = [(i * Math.PI) / tips + turn, i % 2 ? inner : outer];
    return [x + Math.sin(angle) * radius, y - Math.cos(angle) * radius, 0];
  };
  return fill(Array.from({ length: tips * 2 }, (_, i) => corner(i)));
}

/** An oval with a scalloped edge: wool, cloud or foliage. */
export function puff(x: number, y: number, rx: number, ry = rx, bump = 3): Shape {
  const count = Math.max(8, 2 * Math.round(((rx + ry - 2 * bump) * 0.85) / bump));
  const bumps = Array.from({ length: count }, (_, i) => {
    const angle = (i * 2 * Math.PI) / count;
    return oval(x + Math.sin(angle) * (rx - bump), y - Math.cos(angle) * (ry - bump), bump);
  });
  return union(oval(x, y, rx - bump / 2, ry - bump / 2), ...bumps);
}

export function spiral(x: number, y: number, radius: number, turns: number): Shape {
  const path = Array.from({ length: Math.round(turns * 14) + 1 }, (_, i) => {
    const [angle, reach] = [(i * Math.PI) / 7, (radius * i) / (turns * 14)];
    return `${x + Math.cos(angle) * reach},${y + Math.sin(angle) * reach}`;
  });
  return line(path.join(" "));
}
