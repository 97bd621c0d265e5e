import type { Gauge } from "sonmat";
import { el, meter } from "../shared/dom.ts";

/** A maximum this large stands for none, as that of threat does. */
const BOUNDLESS = 1e9;

/** A bar with its name and numbers. Health is rounded up, so that a living unit never shows 0. */
export function gauge(kind: string, { value, max }: Gauge): HTMLElement {
  const round = kind === "hp" ? Math.ceil : Math.floor;
  const bar = meter(kind === "hp" || kind === "exp" ? kind : "mp", value, max);
  bar.setAttribute("aria-label", kind);
  const numbers = max >= BOUNDLESS && kind !== "hp" ? [value] : [value, max];
  return el("div", { class: "gauge" }, el("span", {}, kind), bar, el("span", {}, numbers.map(round).join("/")));
}

/** Health first, and then each other resource whose maximum is above 0. */
export function gauges({ hp, ...others }: { hp: Gauge } & Record<string, Gauge>): HTMLElement[] {
  const held = Object.entries(others).filter(([, { max }]) => max > 0);
  return [gauge("hp", hp), ...held.map(([kind, amount]) => gauge(kind, amount))];
}
