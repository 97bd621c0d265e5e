/** Rows of palette letters, where a space is clear. Figures face right, and get their outline when they are painted. */
export type Drawing = string;

const OUTLINE = "#17121f";

/** A capital is the shade of its small letter. */
const PALETTE: Record<string, string> = {
  k: OUTLINE,
  w: "#fbf7ec",
  W: "#d5cbb4",
  s: "#f6c79b",
  S: "#cf9168",
  m: "#cdd6e4",
  M: "#8d9ab5",
  n: "#586180",
  r: "#e2504a",
  R: "#9c2b3d",
  o: "#f79245",
  y: "#ffd35c",
  Y: "#c88f32",
  l: "#b4ec7c",
  g: "#68b854",
  G: "#37794a",
  c: "#9be8f5",
  b: "#4f86e0",
  B: "#31509e",
  p: "#9a68d4",
  P: "#5d3d94",
  t: "#a86f45",
  T: "#69422f",
  a: "#9a97a8",
  A: "#625f75",
  e: "#5fb0a5",
  E: "#38747a",
};

export interface Picture {
  url: string;
  width: number;
  height: number;
}

export type Dab = (colour: string, x: number, y: number, width?: number, height?: number) => void;

export function paint(width: number, height: number, draw: (dab: Dab) => void): Picture {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  draw((colour, x, y, wide = 1, high = 1) => {
    if (!context) return;
    context.fillStyle = colour;
    context.fillRect(Math.round(x), Math.round(y), wide, high);
  });
  return { url: canvas.toDataURL(), width, height };
}

const painted = new Map<Drawing, Picture>();

export function pictureOf(drawing: Drawing): Picture {
  const picture = painted.get(drawing) ?? outlined(drawing.split("\n").slice(1));
  painted.set(drawing, picture);
  return picture;
}

function outlined(rows: string[]): Picture {
  const dots = rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) => (PALETTE[letter] ? [{ colour: PALETTE[letter], x, y }] : [])),
  );
  return paint(Math.max(...rows.map((row) => row.length)) + 2, rows.length + 2, (dab) => {
    for (const { x, y } of dots) {
      dab(OUTLINE, x, y + 1, 3, 1);
      dab(OUTLINE, x + 1, y, 1, 3);
    }
    for (const { colour, x, y } of dots) dab(colour, x + 1, y + 1);
  });
}

/** The same one of a list for the same id, so that what has no art of its own still keeps its look. */
export function pickFor<Choice>(id: string, choices: [Choice, ...Choice[]]): Choice {
  const hash = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65521, 0);
  return choices[hash % choices.length] ?? choices[0];
}
