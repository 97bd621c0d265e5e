export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  return pen;
}

/** Paints one pixel for each letter that has a colour, and an outline, which adds a pixel on every side. */
export function paintOutlined(
  rows: readonly string[],
  colourOf: (letter: string) => string | undefined,
  outline: string,
): HTMLCanvasElement {
  const pen = blankCanvas(Math.max(...rows.map((row) => row.length)) + 2, rows.length + 2);
  const dots = rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) => {
      const colour = colourOf(letter);
      return colour === undefined ? [] : { colour, x, y };
    }),
  );
  pen.fillStyle = outline;
  for (const { x, y } of dots) {
    pen.fillRect(x, y + 1, 3, 1);
    pen.fillRect(x + 1, y, 1, 3);
  }
  for (const { colour, x, y } of dots) {
    pen.fillStyle = colour;
    pen.fillRect(x + 1, y + 1, 1, 1);
  }
  return pen.canvas;
}
