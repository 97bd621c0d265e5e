import { paintOutlined } from "../../shared/pixel-art.ts";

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
}

const painted = new Map<Drawing, Picture>();

export function pictureOf(drawing: Drawing): Picture {
  let picture = painted.get(drawing);
  if (!picture) {
    // A drawing starts with a line break.
    const canvas = paintOutlined(drawing.split("\n").slice(1), (letter) => PALETTE[letter], OUTLINE);
    picture = { url: canvas.toDataURL(), width: canvas.width };
    painted.set(drawing, picture);
  }
  return picture;
}
