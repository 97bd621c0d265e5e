import { el, fill } from "../shared/dom.ts";
import { say } from "./words.ts";

export interface Line {
  /** A function, so that it can be called again when the language changes. */
  text: () => string;
  tone: "plain" | "quiet" | "strong" | "good" | "bad" | "magic";
  /** A tooltip. */
  detail?: string;
}

/** Lines are kept in pages, so that the browser need not lay out those of a long fight that are out of sight. */
const PAGE_LINES = 500;

/** A game's lines, with the newest at the bottom. */
export class Log {
  private readonly list = el("div");
  /** Its reversed column stays at the bottom unless the reader has scrolled up. */
  readonly element = el("div", { class: "log panel", role: "log", "aria-live": "off", tabindex: 0 }, this.list);
  private readonly pages: { element: HTMLElement; lines: Line[] }[] = [];

  /** It keeps at least the last `kept` lines. A game that never ends needs such a limit. */
  constructor(private readonly kept = 2000) {
    this.relabel();
  }

  add(line: Line | null): void {
    if (!line) return;
    let page = this.pages.at(-1);
    if (!page || page.lines.length === PAGE_LINES) {
      if (this.pages.length * PAGE_LINES > this.kept) this.pages.shift()?.element.remove();
      page = { element: this.list.appendChild(el("div", { class: "page" })), lines: [] };
      this.pages.push(page);
    }
    page.lines.push(line);
    page.element.append(paragraph(line));
  }

  relabel(): void {
    this.element.setAttribute("aria-label", say("log"));
    for (const { element, lines } of this.pages) fill(element, ...lines.map(paragraph));
  }
}

function paragraph({ text, tone, detail }: Line): HTMLElement {
  return el("p", { class: tone, title: detail }, text());
}
