import { PNG } from "pngjs";
import { type Colour, INK, mix, tone } from "./colour.ts";
import { cell, cellX, cellY, ROW, type Shape, union } from "./shapes.ts";

interface Pixel {
  colour: Colour;
  /** The step on the colour's ramp, kept apart so that markings take the shading of what they are on. */
  step: number;
  /** Solid pixels are outlined and take shadows; light, smoke and scenery washes do neither. */
  solid: boolean;
}

const SIDES = [-1, 1, -ROW, ROW];

/** Cel shading for light from the upper left, with bands in proportion to the shape's thickness. */
function shading(shape: Shape): (at: number) => number {
  let edge = 0;
  for (const at of shape) if (SIDES.some((side) => !shape.has(at + side))) edge++;
  const thickness = (2 * shape.size) / edge;
  const depth = Math.max(1, Math.min(7, Math.round(thickness * 0.34)));
  const shadeward = Math.ceil(depth * 0.6) + depth * ROW;
  const lit = thickness > 8 ? 2 : 1;
  return (at) => {
    if (thickness > 7 && !shape.has(at + 1 + ROW) && !shape.has(at + shadeward)) return -2;
    if (thickness > 2.3 && !shape.has(at + shadeward)) return -1;
    return thickness > 2.6 && !shape.has(at - 1 - lit * ROW) ? 1 : 0;
  };
}

/** A picture painted back to front. "The last form" is what `part`, `far`, `soft` or `flat` painted most recently. */
export class Canvas {
  private readonly pixels = new Map<number, Pixel>();
  private last: Shape = new Set();

  constructor(
    readonly width: number,
    readonly height: number,
  ) {}

  /** A shaded form, parted from what is behind it by a line and a cast shadow. */
  part(colour: Colour, ...shapes: Shape[]): this {
    const shape = union(...shapes);
    for (const at of shape) {
      for (const side of SIDES) if (!shape.has(at + side)) this.darken(at + side, -3);
      if (!shape.has(at + ROW)) this.darken(at + 2 * ROW, -1);
    }
    return this.soft(colour, shape);
  }

  /** A part on the far side of the body, and so in its shade. */
  far(colour: Colour, ...shapes: Shape[]): this {
    return this.part(tone(colour, -1), ...shapes);
  }

  /** A shaded form that joins what is behind it without a line. */
  soft(colour: Colour, ...shapes: Shape[]): this {
    this.last = union(...shapes);
    const step = shading(this.last);
    for (const at of this.last) this.pixels.set(at, { colour, step: step(at), solid: true });
    return this;
  }

  /** Recolours the last form where the shapes cross it, keeping its shading. */
  mark(colour: Colour, ...shapes: Shape[]): this {
    for (const pixel of this.within(shapes)) pixel.colour = colour;
    return this;
  }

  /** Like `mark`, but unshaded: lava, runes and glints give their own light. */
  lit(colour: Colour, ...shapes: Shape[]): this {
    for (const pixel of this.within(shapes)) Object.assign(pixel, { colour, step: 0 });
    return this;
  }

  /** Cuts creases into the last form, in its own darker tone. */
  etch(...shapes: Shape[]): this {
    for (const pixel of this.within(shapes)) pixel.step = Math.min(-2, pixel.step - 1);
    return this;
  }

  /** Unshaded colour that is outlined with the rest. */
  flat(colour: Colour, ...shapes: Shape[]): this {
    this.last = union(...shapes);
    for (const at of this.last) this.pixels.set(at, { colour, step: 0, solid: true });
    return this;
  }

  /** Unshaded colour with no outline. */
  wash(colour: Colour, ...shapes: Shape[]): this {
    for (const shape of shapes) for (const at of shape) this.pixels.set(at, { colour, step: 0, solid: false });
    return this;
  }

  /** Blends what is already painted towards a colour: haze, sunbeams and shadows. */
  tint(colour: Colour, amount: number, ...shapes: Shape[]): this {
    for (const at of union(...shapes)) {
      const pixel = this.pixels.get(at);
      if (pixel) Object.assign(pixel, { colour: mix(tone(pixel.colour, pixel.step), colour, amount), step: 0 });
    }
    return this;
  }

  /** Pixels written as rows of letters. A letter that is not in the legend leaves its pixel alone. */
  stamp(x: number, y: number, rows: readonly string[], legend: Record<string, Colour>): this {
    rows.forEach((row, dy) => {
      [...row].forEach((letter, dx) => {
        const colour = legend[letter];
        if (colour !== undefined) this.pixels.set(cell(x + dx, y + dy), { colour, step: 0, solid: true });
      });
    });
    return this;
  }

  /** Rings everything solid with a dark line that keeps a little of the colour beside it. */
  outline(): this {
    for (const [at, { colour, solid }] of [...this.pixels])
      for (const side of SIDES)
        if (solid && !this.pixels.get(at + side)?.solid)
          this.pixels.set(at + side, { colour: mix(tone(colour, -3), INK, 0.55), step: 0, solid: false });
    return this;
  }

  /** Copies another canvas here, cut to its own frame so that nothing strays into a neighbour's. */
  paste(source: Canvas, x: number, y: number, flipped = false): this {
    for (const [at, pixel] of source.pixels) {
      const column = flipped ? source.width - 1 - cellX(at) : cellX(at);
      if (source.holds(at)) this.pixels.set(cell(x + column, y + cellY(at)), { ...pixel });
    }
    return this;
  }

  png(): Buffer {
    const image = new PNG({ width: this.width, height: this.height });
    for (const [at, { colour, step }] of this.pixels)
      if (this.holds(at))
        image.data.writeUInt32BE(tone(colour, step) * 256 + 255, (cellY(at) * this.width + cellX(at)) * 4);
    // Flat colour packs smaller without prediction and with plain matching.
    return PNG.sync.write(image, { filterType: 0, deflateStrategy: 0 });
  }

  private holds(at: number): boolean {
    return cellX(at) >= 0 && cellX(at) < this.width && cellY(at) >= 0 && cellY(at) < this.height;
  }

  private darken(at: number, step: number): void {
    const pixel = this.pixels.get(at);
    if (pixel?.solid) pixel.step = Math.min(pixel.step, step);
  }

  private within(shapes: Shape[]): Pixel[] {
    return [...union(...shapes)].flatMap((at) => (this.last.has(at) ? (this.pixels.get(at) ?? []) : []));
  }
}
