import type { SkillOption } from "sonmat";
import { el, fill } from "../../shared/dom.ts";
import { label } from "../../shared/words.ts";
import { BUTTON_NAMES, SKILL_KEYS } from "../play/controls.ts";
import type { Match } from "../play/match.ts";
import { write } from "./write.ts";

class Slot {
  private readonly key = el("kbd");
  private readonly name = el("span");
  private readonly clock = el("small");
  readonly element = el("button", { type: "button", tabindex: -1 }, this.key, this.clock, this.name);
  private offered: string | null = null;
  /** The full length of the running cooldown. The slot is shaded by the share of it that is left. */
  private wait = 0;

  show(match: Match, option: SkillOption, key: string): void {
    // While the hero is busy nothing would start, and the slot keeps what it had so that it does not flicker.
    if (option.refused !== "busy") this.offered = option.starts;
    const skill = this.offered ?? option.skill;
    const entry = match.catalog.skills[skill];
    const left = option.next_charge_in ?? 0;
    this.wait = left > 0 ? Math.max(this.wait, left) : 0;
    write(this.key, key);
    const hasSpare = option.charges > (left > 0 ? 0 : 1);
    write(this.name, label(entry?.name, skill) + (hasSpare ? ` ×${option.charges}` : ""));
    write(this.clock, left > 0 ? left.toFixed(1) : "");
    const { classList, style } = this.element;
    this.element.title = label(entry?.description);
    style.setProperty("--wait", (left > 0 ? left / this.wait : 0).toFixed(2));
    classList.toggle("follow-up", skill !== option.skill);
    classList.toggle("refused", this.offered === null && !match.view.is_over);
  }
}

/** The hero's skills, with their keys and cooldowns. */
export class SkillBar {
  readonly element = el("div", { class: "skills" });
  private slots: Slot[] = [];

  constructor(private readonly press: (slot: number) => void) {}

  show(match: Match, usesGamepad: boolean): void {
    const options = match.options();
    if (options.length !== this.slots.length) {
      this.slots = options.map(() => new Slot());
      for (const [index, { element }] of this.slots.entries()) {
        element.addEventListener("pointerdown", () => this.press(index));
        // With the focus, it would take Space and the arrows from the fight.
        element.addEventListener("mousedown", (event) => event.preventDefault());
      }
      fill(this.element, ...this.slots.map((slot) => slot.element));
    }
    const keys = usesGamepad ? BUTTON_NAMES : SKILL_KEYS;
    for (const [index, option] of options.entries()) {
      const key = keys[index] ?? (index < 9 ? String(index + 1) : "");
      this.slots[index]?.show(match, option, match.isRecorded ? "" : key);
    }
  }
}
