// Pieces that several windows share.

import type { Catalog, Gauge } from "sonmat";
import { type Child, el, meter } from "../../shared/dom.ts";
import { label } from "../../shared/words.ts";
import { image } from "../assets.ts";
import { say } from "../words.ts";
import type { Controls } from "./overlays.ts";

export function portrait(species: string, classes = ""): HTMLElement {
  return el("img", { class: `portrait ${classes}`, src: image("battlers", species), alt: "" });
}

export function elementTags(catalog: Catalog, elements: (string | null)[]): HTMLElement {
  const tag = (id: string | null): HTMLElement | false =>
    id !== null && el("span", { class: "tag", "data-element": id }, label(catalog.elements[id], id));
  return el("span", { class: "tags" }, ...elements.map(tag));
}

export function gaugeRow(kind: "hp" | "exp", { value, max }: Gauge): HTMLElement {
  const figures = el("span", {}, `${Math.ceil(value)} / ${Math.ceil(max)}`);
  return el("div", { class: "gauge" }, el("b", {}, kind.toUpperCase()), meter(kind, value, max), figures);
}

/** A window that fills the screen, with a way out for the mouse. */
export function page(name: string, controls: Controls<null>, heading: Child[], ...body: Child[]): HTMLElement {
  const close = controls.button("close", () => controls.done(null), say("close"));
  return el("section", { class: `window page ${name}` }, el("h2", {}, ...heading), ...body, el("footer", {}, close));
}

/** A small list to pick one of. Null is for backing out. */
export function choices<Value>(
  { button, done }: Controls<Value | null>,
  entries: [key: string, value: Value, text: string][],
): HTMLElement {
  const buttons = entries.map(([key, value, text]) => button(key, () => done(value), text));
  return el(
    "div",
    { class: "window list" },
    ...buttons,
    button("close", () => done(null), say("back")),
  );
}
