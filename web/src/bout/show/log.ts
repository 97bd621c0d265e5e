import { el, fill } from "../../shared/dom.ts";
import { say } from "./words.ts";

export interface Line {
  /** Asked again when the language changes. */
  text: () => string;
  tone: "plain" | "quiet" | "strong" | "good" | "bad" | "magic";
  /** Shown under the pointer. */
  detail?: string;
}

const MOST_LINES = 100;

/** The latest lines, with the newest at the bottom. */
export class Log {
  private readonly list = el("div");
  /** Its reversed column stays at the bottom unless the reader has scrolled up. */
  readonly element = el("div", { class: "log panel", role: "log", "aria-live": "off", tabindex: 0 }, this.list);
  private readonly lines: Line[] = [];

  constructor() {
    this.relabel();
  }

  add(line: Line | null): void {
    if (!line) return;
    this.list.append(paragraph(line));
    if (this.lines.push(line) <= MOST_LINES) return;
    this.lines.shift();
    this.list.firstChild?.remove();
  }

  relabel(): void {
    this.element.setAttribute("aria-label", say("log"));
    fill(this.list, ...this.lines.map(paragraph));
  }
}

function paragraph({ text, tone, detail }: Line): HTMLElement {
  return el("p", { class: tone, title: detail }, text());
}
