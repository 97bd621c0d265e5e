import { Canvas } from "../paint/canvas.ts";
import { type Colour, INK, tone, WHITE } from "../paint/colour.ts";
import { C } from "../paint/palette.ts";
import type { Person } from "./cast.ts";
import { GEAR, HEAD, type Layer, STANDING, STRIDES } from "./stamps.ts";

const [WIDTH, HEIGHT] = [16, 24];
const [FRONT, SIDE, BACK] = [0, 1, 2];
/** RPG Maker's rows: down, left, right, up. */
const ROWS = [{ view: FRONT }, { view: SIDE }, { view: SIDE, flipped: true }, { view: BACK }];
const COLUMNS = [STRIDES[0], STANDING, STRIDES[1]];

function legend({ skin, hair, coat, trim, hat }: Person): Record<string, Colour> {
  const cloth = { s: skin, h: hair, c: coat, t: trim, a: hat, p: 0x4c5078, b: C.bark };
  const shades = Object.entries(cloth).map(([letter, colour]) => [letter.toUpperCase(), tone(colour, -1)]);
  const accents = { l: tone(hair, 1), m: tone(hat, 1), k: INK, w: WHITE, r: 0xf09888, x: C.red };
  return { ...cloth, ...Object.fromEntries(shades), ...accents };
}

function frame(person: Person, view: number, body: Layer): Canvas {
  const p = new Canvas(WIDTH, HEIGHT);
  const put = ([top, art]: Layer, drop: number): void => {
    const rows = art
      .trim()
      .split("\n")
      .map((row) => row.split(" ")[view] ?? "");
    p.stamp(0, top + drop, rows, legend(person));
  };
  put(body, 0);
  for (const layer of [HEAD, ...person.gear.map((gear) => GEAR[gear])]) put(layer, body[0] - STANDING[0]);
  return p.outline();
}

/** A sheet of walking blocks, four to a row. */
export function walkers(people: Person[]): Canvas {
  const sheet = new Canvas(Math.min(4, people.length) * 3 * WIDTH, Math.ceil(people.length / 4) * 4 * HEIGHT);
  for (const [block, person] of people.entries())
    for (const [row, { view, flipped }] of ROWS.entries())
      for (const [column, body] of COLUMNS.entries()) {
        const [x, y] = [(block % 4) * 3 + column, Math.floor(block / 4) * 4 + row];
        sheet.paste(frame(person, view, body), x * WIDTH, y * HEIGHT, flipped);
      }
  return sheet;
}
