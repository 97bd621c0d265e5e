import type { Diagnostic, SonmatError } from "sonmat";
import { el } from "./dom.ts";
import { placeOf } from "./place.ts";
import { words } from "./words.ts";

const say = words({ error: ["error", "오류"], warning: ["warning", "경고"], note: ["note", "참고"] });

/** The diagnostics of a thrown value. Any other error becomes one. */
export function faultsOf(error: unknown): Diagnostic[] {
  const message = error instanceof Error ? error.message : String(error);
  return (error as Partial<SonmatError> | null)?.diagnostics ?? [{ severity: "error", code: "", message, remedy: "" }];
}

/** Messages as `sonmat check` words them. */
export function faultList(faults: Diagnostic[]): HTMLElement {
  const entry = (fault: Diagnostic): HTMLElement => {
    const { severity, code, message, remedy } = fault;
    const place = placeOf(fault);
    return el(
      "li",
      { class: severity },
      el("strong", {}, code ? `${say(severity)}[${code}] ` : ""),
      message,
      place !== "" && el("code", {}, place),
      remedy !== "" && el("small", {}, remedy),
    );
  };
  return el("ul", { class: "faults" }, ...faults.map(entry));
}
