import type { Direction } from "sonmat";
import { el } from "../../shared/dom.ts";
import { say } from "../words.ts";
import type { Pad } from "./pad.ts";

const DIRECTIONS: Direction[] = ["up", "left", "right", "down"];

/** The six buttons on the screen, for a device with no keyboard. */
export function touchPad(pad: Pad): HTMLElement[] {
  // These buttons never take the focus, because the focus is a window's cursor.
  const common = { type: "button", tabindex: -1, onmousedown: ignore, oncontextmenu: ignore };
  const arrow = (direction: Direction): HTMLElement => {
    const release = (): void => pad.release(direction);
    return el("button", {
      ...common,
      "data-press": direction,
      "aria-label": say(direction),
      onpointerdown: () => pad.press(direction),
      onpointerup: release,
      onpointerleave: release,
      onpointercancel: release,
    });
  };
  const button = (press: "ok" | "back", text: string): HTMLElement =>
    el("button", { ...common, "data-press": press, onclick: () => pad.press(press) }, text);
  return [
    el("div", { class: "arrows" }, ...DIRECTIONS.map(arrow)),
    el("div", { class: "buttons" }, button("back", say("menuOrBack")), button("ok", say("ok"))),
  ];
}

function ignore(event: Event): void {
  event.preventDefault();
}
