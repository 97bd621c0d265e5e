import { paintOutlined } from "../../shared/pixel-art.ts";

/** Rows of letters, each a colour of the palette. A dot is clear. */
export type Pixels = readonly string[];

const PALETTE: Record<string, string> = {
  k: "#1a1423",
  d: "#34304f",
  S: "#555a7c",
  s: "#8a8fb0",
  W: "#c3c7dc",
  w: "#f8f4ea",
  f: "#f2c29b",
  F: "#c98a6b",
  r: "#e0454f",
  R: "#92283f",
  b: "#4a90ea",
  B: "#2c4fa0",
  c: "#8ff0ff",
  y: "#ffd76a",
  Y: "#c2842f",
  g: "#8cc957",
  G: "#4c843e",
  n: "#96633e",
  N: "#5c392c",
  p: "#a56be0",
  P: "#5d3a91",
  o: "#e08550",
  O: "#a34e37",
  e: "#ff6a3c",
};

/** With `colour`, it paints a silhouette. */
export function paint(rows: Pixels, colour?: string, outline = "#1a1423"): HTMLCanvasElement {
  return paintOutlined(rows, (letter) => PALETTE[letter] && (colour ?? PALETTE[letter]), outline);
}

/** A symmetrical picture, from its left half. */
export function mirrored(rows: Pixels): Pixels {
  return rows.map((row) => row + [...row].reverse().join(""));
}
