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

export function blank(width: number, height: number): CanvasRenderingContext2D {
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  return pen;
}

/** With a dark outline, which adds a pixel on every side. With `colour`, it is a silhouette. */
export function paint(rows: Pixels, colour?: string, outline = "#1a1423"): HTMLCanvasElement {
  const pen = blank(Math.max(...rows.map((row) => row.length)) + 2, rows.length + 2);
  const dots = rows.flatMap((row, y) => [...row].flatMap((letter, x) => (letter === "." ? [] : { letter, x, y })));
  pen.fillStyle = outline;
  for (const { x, y } of dots) {
    pen.fillRect(x, y + 1, 3, 1);
    pen.fillRect(x + 1, y, 1, 3);
  }
  for (const { letter, x, y } of dots) {
    pen.fillStyle = colour ?? PALETTE[letter] ?? outline;
    pen.fillRect(x + 1, y + 1, 1, 1);
  }
  return pen.canvas;
}

/** A whole from its left half. */
export function mirrored(rows: Pixels): Pixels {
  return rows.map((row) => row + [...row].reverse().join(""));
}
