import type { Direction } from "sonmat";

export type Press = Direction | "ok" | "back";
type Listener = (press: Press, isRepeat: boolean) => void;

/** By `code`, so that a Korean keyboard layout changes nothing. */
const KEYS: Record<string, Press> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  KeyW: "up",
  KeyS: "down",
  KeyA: "left",
  KeyD: "right",
  Enter: "ok",
  NumpadEnter: "ok",
  Space: "ok",
  KeyZ: "ok",
  Escape: "back",
  KeyX: "back",
};

/** The keyboard or the touch pad as six buttons. Only the latest listener hears them. */
export class Pad {
  private readonly listeners: Listener[] = [];
  private readonly stopped = new AbortController();
  private held: Direction[] = [];

  constructor() {
    const { signal } = this.stopped;
    addEventListener("keydown", (event) => this.take(event), { signal });
    addEventListener("keyup", ({ code }) => KEYS[code] && this.release(KEYS[code]), { signal });
    addEventListener("blur", () => this.release(), { signal });
  }

  /** Returns the function that stops listening. */
  listen(listener: Listener): () => void {
    this.listeners.push(listener);
    return () => void this.listeners.splice(this.listeners.indexOf(listener), 1);
  }

  /** Of the directions that are held, the one pressed last. */
  direction(): Direction | undefined {
    return this.held.at(-1);
  }

  /** A direction stays held until it is released. */
  press(press: Press, isRepeat = false): void {
    if (press !== "ok" && press !== "back") this.held = [...this.held.filter((own) => own !== press), press];
    else if (isRepeat) return;
    this.listeners.at(-1)?.(press, isRepeat);
  }

  /** Releases one button, or all of them if none is given. */
  release(press?: Press): void {
    this.held = this.held.filter((own) => press !== undefined && own !== press);
  }

  stop(): void {
    this.stopped.abort();
  }

  private take(event: KeyboardEvent): void {
    const [press, { target }] = [KEYS[event.code], event];
    if (!press || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (target instanceof HTMLInputElement && !["Enter", "Escape", "ArrowDown"].includes(event.code)) return;
    // The page's own bar stays usable for those who reach it with Tab.
    if (press === "ok" && target instanceof Element && target.matches("#bar :focus-visible")) return;
    event.preventDefault();
    this.press(press, event.repeat);
  }
}
