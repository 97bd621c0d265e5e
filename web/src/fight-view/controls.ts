import { el } from "../shared/dom.ts";

interface ButtonOptions {
  isOn?: boolean;
  /** It looks unusable, and still takes focus and clicks, so that the engine can say why it refuses. */
  isDimmed?: boolean;
  /** The number key that presses it, if it is from 0 to 9. */
  digit?: number;
  title?: string;
}

export function button(
  id: string,
  press: () => void,
  { isOn, isDimmed, digit, title }: ButtonOptions,
  ...content: (Node | string | false)[]
): HTMLElement {
  const key = digit !== undefined && digit <= 9 && String(digit);
  const state = { "aria-pressed": isOn?.toString(), class: isDimmed && "dimmed", "aria-keyshortcuts": key };
  return el("button", { type: "button", id, title, onclick: press, ...state }, key && el("kbd", {}, key), ...content);
}
