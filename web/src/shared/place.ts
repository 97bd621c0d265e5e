import type { Diagnostic } from "sonmat";

/** Where a message points: a text file's line or a workbook's cell, and the value's address. */
export function placeOf({ file, line, cell, address }: Pick<Diagnostic, "file" | "line" | "cell" | "address">): string {
  const within = cell ?? line;
  return [file && (within ? `${file}:${within}` : file), address].filter(Boolean).join("  ");
}
