import type { Pixels } from "./pixels.ts";

const ROWS = [
  ".www. ..ww. wwww. wwww. ww.ww wwwww .www. wwwww .www. .www.",
  "ww.ww .www. ...ww ...ww ww.ww ww... ww... ...ww ww.ww ww.ww",
  "ww.ww ..ww. .www. .www. ww.ww wwww. wwww. ..ww. .www. ww.ww",
  "ww.ww ..ww. ww... ...ww wwwww ...ww ww.ww ..ww. ww.ww .wwww",
  "ww.ww ..ww. ww... ...ww ...ww ...ww ww.ww .ww.. ww.ww ...ww",
  ".www. .wwww wwwww wwww. ...ww wwww. .www. .ww.. .www. .www.",
];

/** From 0 to 9. */
export const DIGITS: Pixels[] = Array.from({ length: 10 }, (_, digit) =>
  ROWS.map((row) => row.split(" ")[digit] ?? ""),
);

export const DIGIT_WIDTH = 6;

export const INKS = { dealt: "#f8f4ea", critical: "#ffd76a", taken: "#ff6b6b", status: "#d9a0ff" };

export type Ink = keyof typeof INKS;
