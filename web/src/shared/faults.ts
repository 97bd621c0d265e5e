import type { Diagnostic, SonmatError } from "sonmat";
import { el } from "./dom.ts";

/** What a thrown value has to say. */
export function faultsOf(error: unknown): Diagnostic[] {
  const message = error instanceof Error ? error.message : String(error);
  return (error as Partial<SonmatError> | null)?.diagnostics ?? [{ severity: "error", code: "", message, remedy: "" }];
}

/** Messages as `sonmat check` words them. */
export function faultList(faults: Diagnostic[]): HTMLElement {
  const entry = ({ severity, code, message, remedy, file, line, cell, address }: Diagnostic): HTMLElement => {
    const within = cell ?? line;
    const place = [file && (within ? `${file}:${within}` : file), address].filter(Boolean).join("  ");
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
