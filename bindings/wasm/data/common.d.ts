export type Side = "a" | "b";
export type Point = [x: number, y: number];
export type Tile = [column: number, row: number];
export type Direction = "down" | "left" | "right" | "up";
export type Hand = "left" | "right";

/** A pack's files by name, with `/` between folders. */
export type Files = Record<string, Uint8Array | string>;

export interface Label {
  default: string;
  korean: string | null;
}

export interface Diagnostic {
  severity: "error" | "warning" | "note";
  code: string;
  message: string;
  remedy: string;
  file?: string | null;
  line?: number | null;
  /** In a workbook, the cell, such as `Units!C4`. */
  cell?: string;
  address?: string | null;
}

/** What every failure throws. */
export interface SonmatError extends Error {
  diagnostics: Diagnostic[];
}
