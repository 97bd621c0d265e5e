import type { Diagnostic, SonmatError } from "sonmat";
import { el } from "./dom.ts";

/** What a thrown value has to say. */
export function faultsOf(error: unknown): Diagnostic[] {
  const message = error instanceof Error ? error.message : String(error);
  return (error as Partial<SonmatError> | null)?.diagnostics ?? [{ severity: "error", code: "", message, remedy: "" }];
}

/** Where a message points: a text file's line or a workbook's cell, and the value's address. */
export function placeOf({ file, line, cell, address }: Pick<Diagnostic, "file" | "line" | "cell" | "address">): string {
  const within = cell ?? line;
  return [file && (within ? `${file}:${within}` : file), address].filter(Boolean).join("  ");
}

/** Messages as `sonmat check` words them. */
export function faultList(faults: Diagnostic[]): HTMLElement {
  const entry = (fault: Diagnostic): HTMLElement => {
    const { severity, code, message, remedy } = fault;
    const place = placeOf(fault);
    return el(
      "li",
      { class: severity },
      el("strong", {}, code ? `${severity}[${code}] ` : ""),
      message,
      place !== "" && el("code", {}, place),
      remedy !== "" && el("small", {}, remedy),
    );
  };
  return el("ul", { class: "faults" }, ...faults.map(entry));
}
