import "./show.css";
import { el, fill } from "../shared/dom.ts";
import type { Running } from "../shared/game.ts";

/** Shows one screen of a game at a time, and makes the number keys press its buttons. */
export class Screens implements Running {
  private current: Running | null = null;

  constructor(private readonly frame: HTMLElement) {
    addEventListener("keydown", this.pressDigit);
  }

  open(begin: (view: HTMLElement) => Running): void {
    this.current?.stop();
    this.current = null;
    const view = el("div");
    fill(this.frame, view);
    this.frame.scrollIntoView();
    this.current = begin(view);
  }

  relabel(): void {
    this.current?.relabel();
  }

  stop(): void {
    this.current?.stop();
    removeEventListener("keydown", this.pressDigit);
  }

  private readonly pressDigit = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey || !/^\d$/.test(event.key)) return;
    this.frame.querySelector<HTMLElement>(`[aria-keyshortcuts="${event.key}"]`)?.click();
  };
}
