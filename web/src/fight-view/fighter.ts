import type { UnitView } from "sonmat";
import { el } from "../shared/dom.ts";
import { prefersReducedMotion } from "../shared/game.ts";
import { unitSprite } from "./art/sprites.ts";
import { gauges } from "./gauges.ts";
import type { Names } from "./names.ts";
import { patch } from "./patch.ts";
import { levelText } from "./words.ts";

/** What the ring needs to draw a unit. */
export type ShownUnit = Pick<UnitView, "name" | "kind" | "side" | "resources" | "statuses"> & { level?: number };

/** Floating texts take these places in turn, so that they do not cover one another. */
const LANES = [0, -1, 1];
/** A fast fight would pile up more animations than the browser can run. */
const MOST_MOTIONS = 3;

/** One unit in the ring: its plate, and its sprite with what happens to it. */
export class Fighter {
  hasFallen = false;
  readonly figure: HTMLElement;
  readonly plate = el("div", { class: "plate" });
  private readonly floats = el("div", { class: "floats", "aria-hidden": "true" });
  private readonly body: HTMLElement;
  private readonly forward: number;
  private floated = 0;
  private readonly motions: Animation[] = [];

  constructor(public unit: ShownUnit) {
    this.forward = unit.side === "a" ? 1 : -1;
    this.body = el("div", { class: "body" }, unitSprite(unit.kind, unit.side));
    this.figure = el("div", { class: "fighter" }, el("div", { class: "stand" }, this.body, this.floats));
    this.move([{ translate: `${-60 * this.forward}% 0`, opacity: 0 }, {}], 300);
  }

  draw(names: Names): void {
    const { name, level, resources, statuses } = this.unit;
    const chips = Object.entries(statuses).map(([id, stacks]) =>
      el("span", {}, names.status(id), stacks > 1 && ` ×${stacks}`),
    );
    for (const part of [this.plate, this.figure]) part.classList.toggle("fallen", this.hasFallen);
    patch(
      this.plate,
      el(
        "header",
        {},
        el("b", { title: names.unit(name) }, names.unit(name)),
        level !== undefined && el("span", { class: "level" }, levelText(level)),
      ),
      ...gauges(resources),
      chips.length > 0 && el("div", { class: "chips" }, ...chips),
    );
  }

  /** For the blow that ends a battle, after which there is no view to read the health from. */
  setHealth(value: number): void {
    const { resources } = this.unit;
    this.unit = { ...this.unit, resources: { ...resources, hp: { ...resources.hp, value } } };
  }

  lunge(): void {
    this.move(
      [{}, { translate: `${70 * this.forward}% -6%`, rotate: `${10 * this.forward}deg`, offset: 0.25 }, {}],
      320,
    );
  }

  flinch(): void {
    const struck = { filter: "brightness(5) saturate(0.3)", translate: `${-12 * this.forward}% 0` };
    this.move([{}, { ...struck, offset: 0.15 }, { ...struck, offset: 0.45 }, {}], 260);
  }

  sidestep(): void {
    this.move([{}, { translate: `${-35 * this.forward}% -10%` }, {}], 300);
  }

  /** Shows a number or a word that floats up from the sprite. */
  float(text: string, tone: string): void {
    const aside = LANES[this.floated++ % LANES.length];
    const note = el("span", { class: tone, style: `--aside: ${aside}`, onanimationend: () => note.remove() }, text);
    this.floats.append(note);
    // No animation ends in a hidden tab, so the texts would pile up there.
    if (this.floats.childElementCount > LANES.length) this.floats.firstChild?.remove();
  }

  private move(frames: Keyframe[], milliseconds: number): void {
    if (document.hidden || prefersReducedMotion()) return;
    if (this.motions.push(this.body.animate(frames, milliseconds)) > MOST_MOTIONS) this.motions.shift()?.cancel();
  }
}
