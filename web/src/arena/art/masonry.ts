// The floor and the walls, laid stone by stone.

import { blankCanvas } from "../../shared/pixel-art.ts";

type Pen = CanvasRenderingContext2D;

export const FLOOR_TILE = { width: 256, height: 180 };
export const WALL_TILE = { width: 128, height: 44 };
/** The size of the tile on top of a wall. */
export const COPING = 16;

/** A generator with a fixed seed, so the stones are the same on every visit. */
function dice(): (sides: number) => number {
  let state = 7;
  return (sides) => {
    state = (state * 48271) % 2147483647;
    return state % sides;
  };
}

function rect(pen: Pen, colour: string, x: number, y: number, width = 1, height = 1): void {
  pen.fillStyle = colour;
  pen.fillRect(x, y, width, height);
}

/** Rows of stones, every other one shifted by half a stone. The picture tiles without a seam. */
function lay(pen: Pen, [width, height]: [number, number], shades: string[], mortar: string): void {
  const roll = dice();
  rect(pen, mortar, 0, 0, pen.canvas.width, pen.canvas.height);
  for (let y = 0, course = 0; y < pen.canvas.height; y += height, course++) {
    for (let start = (course % 2) * (width / 2); start < pen.canvas.width; start += width) {
      const shade = shades[roll(shades.length)] ?? mortar;
      for (const x of [start, start - pen.canvas.width]) {
        rect(pen, shade, x, y, width - 1, height - 1);
        rect(pen, "#ffffff12", x + 1, y, width - 3, 1);
        rect(pen, "#00000018", x, y + height - 2, width - 1, 1);
        rect(pen, mortar, x, y);
        rect(pen, mortar, x + width - 2, y + height - 2);
      }
      for (let speck = 0; speck < (width * height) / 70; speck++) {
        rect(pen, roll(2) ? "#ffffff0c" : "#00000016", start + roll(width - 3), y + roll(height - 2), 1 + roll(3));
      }
    }
  }
}

export function floor(): HTMLCanvasElement {
  const [pen, roll] = [blankCanvas(FLOOR_TILE.width, FLOOR_TILE.height), dice()];
  lay(pen, [32, 18], ["#45425c", "#413e58", "#494560", "#3e3c54", "#46415a"], "#302d44");
  for (let crack = 0; crack < 12; crack++) {
    let [x, y] = [8 + roll(230), roll(165)];
    for (let left = 5 + roll(8); left > 0; left--, x += roll(3) - 1 + (crack % 2), y += 1) rect(pen, "#302d44", x, y);
  }
  for (let tuft = 0; tuft < 14; tuft++) {
    const [x, y] = [roll(240), 18 * (1 + roll(9)) - 1];
    for (let leaf = 0; leaf < 9; leaf++) rect(pen, roll(3) ? "#41594f" : "#53705a", x + roll(11), y + roll(4) - 2, 2);
  }
  return pen.canvas;
}

/** The face of the far wall, with a pillar at its left. */
export function wall(): HTMLCanvasElement {
  const { width, height } = WALL_TILE;
  const pen = blankCanvas(width, height);
  lay(pen, [16, 8], ["#5a5070", "#524968", "#61567a", "#4d4562"], "#2c2740");
  rect(pen, "#00000048", 0, 0, width, 4);
  rect(pen, "#37314d", 0, height - 5, width, 5);
  rect(pen, "#6d6388", 0, height - 6, width, 1);
  rect(pen, "#00000050", 14, 0, 3, height);
  rect(pen, "#6d6388", 1, 0, 13, height);
  rect(pen, "#867ca3", 2, 0, 2, height);
  for (const x of [6, 9, 12]) rect(pen, "#544b6c", x, 0, 1, height);
  for (const y of [0, height - 7]) {
    rect(pen, "#7a7096", 0, y, 15, 6);
    rect(pen, "#9a90b6", 0, y, 15, 1);
    rect(pen, "#2c2740", 0, y + 6, 15, 1);
  }
  return pen.canvas;
}

/** The top of a wall. */
export function coping(): HTMLCanvasElement {
  const pen = blankCanvas(COPING, COPING);
  lay(pen, [COPING, COPING], ["#6d6388"], "#2c2740");
  rect(pen, "#867ca3", 1, 1, COPING - 3, 1);
  rect(pen, "#5d5477", 3, 4, COPING - 7, COPING - 8);
  return pen.canvas;
}

/** The brass inlay in the middle of the floor: two rings around a star. */
export function inlay(): HTMLCanvasElement {
  const pen = blankCanvas(144, 108);
  for (let y = 0; y < 108; y++) {
    for (let x = 0; x < 144; x++) {
      const [across, down] = [x - 71.5, (y - 53.5) / 0.75];
      const [distance, turn] = [Math.hypot(across, down), Math.atan2(down, across) / (2 * Math.PI) + 1];
      const ray = Math.abs(((turn * 8) % 1) - 0.5) * 2;
      const isRing = Math.abs(distance - 69) < 1.2 || Math.abs(distance - 59) < 0.8 || Math.abs(distance - 10) < 1;
      const isNotch = Math.abs(distance - 64) < 2 && (turn * 48) % 1 < 0.4;
      if (isRing || isNotch) rect(pen, "#c99a5260", x, y);
      else if (distance > 11 && distance < 22 + 34 * ray ** 2) {
        rect(pen, (turn * 8) % 1 < 0.5 ? "#c99a5240" : "#c99a5222", x, y);
      } else if (distance < 69) rect(pen, "#1a142330", x, y);
    }
  }
  return pen.canvas;
}

/** A torch's light, in steps as pixel art has it. */
export function glow(): HTMLCanvasElement {
  const pen = blankCanvas(96, 96);
  pen.fillStyle = "#ff9a3c0d";
  for (const radius of [47, 36, 26, 17, 10]) {
    pen.beginPath();
    pen.arc(48, 48, radius, 0, 2 * Math.PI);
    pen.fill();
  }
  return pen.canvas;
}
