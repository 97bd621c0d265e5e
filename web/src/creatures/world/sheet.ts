// RPG Maker's character sheets: blocks of 3 columns by 4 rows, eight to a sheet, or one if the name starts with `$`.

import type { Direction } from "sonmat";

const ROWS: Direction[] = ["down", "left", "right", "up"];
/** The middle column is for standing. */
const WALK = [1, 0, 1, 2];

export interface Sheet {
  url: string;
  width: number;
  height: number;
}

/** The part of a sheet that shows its `index`th character. `stride` counts half steps, and is even at rest. */
export function frameOf(
  sheet: Sheet,
  index: number,
  facing: Direction,
  stride: number,
): { x: number; y: number; width: number; height: number } {
  const [across, down] = /(^|\/)\$[^/]*$/.test(sheet.url) ? [1, 1] : [4, 2];
  const [width, height] = [sheet.width / across / 3, sheet.height / down / ROWS.length];
  const column = (index % across) * 3 + (WALK[stride % WALK.length] ?? 1);
  const row = Math.floor(index / across) * ROWS.length + ROWS.indexOf(facing);
  return { x: column * width, y: row * height, width, height };
}
