import type { Cell } from "sonmat/lab";
import { el, fill } from "../../shared/dom.ts";
import { placeOf } from "../../shared/place.ts";
import type { Session } from "../session.ts";
import { say } from "../words.ts";

export type AddKnob = (address: string, cell: Cell) => void;

/** The chosen cell: where it is written, its value, and a slider if that is a number. */
export class Inspector {
  readonly element = el("div", { class: "inspector" });
  private readonly value = el("input", { type: "text", id: "value", autocomplete: "off", spellcheck: "false" });
  private readonly slider = el("input", { type: "range", id: "slider" });
  private readonly revert = el("button", { type: "button", id: "revert", class: "plain" });
  private chosen: { address: string; cell: Cell } | null = null;
  private asked = "";

  constructor(
    private readonly session: Session,
    private readonly addKnob: AddKnob,
    onDrag: () => void,
  ) {
    const dragged = (): string => `${this.slider.value}${this.chosen?.cell.slider?.unit}`;
    this.slider.addEventListener("input", () => {
      if (this.chosen) session.drag({ [this.chosen.address]: dragged() });
      onDrag();
    });
    // A whole drag is one step to undo.
    this.slider.addEventListener("change", () => this.set(dragged()));
    // One that ends where it began brings no `change`.
    this.slider.addEventListener("lostpointercapture", () => setTimeout(() => session.drag({})));
    const commit = (): void => {
      if (this.value.value !== this.value.defaultValue) this.set(this.value.value.trim());
    };
    this.value.addEventListener("blur", commit);
    this.value.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && commit());
    this.revert.addEventListener("click", () => this.set(null));
    this.clear();
  }

  clear(): void {
    [this.chosen, this.asked] = [null, ""];
    fill(this.element, el("p", { class: "aside" }, say("chooseCell")));
  }

  async show(address: string): Promise<void> {
    if (this.asked === address) return;
    this.asked = address;
    // A row that has no id has no address, and nothing to show.
    const cell = await this.session.quick
      .call("cell", { ...this.session.wanted, edits: {} }, address)
      .catch(() => null);
    if (this.asked !== address) return;
    if (!cell) return this.clear();
    this.chosen = { address, cell };
    this.slider.ariaLabel = address;
    this.revert.textContent = say("revertTo", { value: cell.text ?? "∅" });
    fill(
      this.element,
      el(
        "div",
        { class: "where" },
        el("label", { for: "value" }, address),
        el(
          "span",
          { class: "aside" },
          [placeOf({ ...cell.place, address: null }), cell.field].filter(Boolean).join(" · "),
        ),
      ),
      el(
        "div",
        { class: "controls" },
        this.value,
        cell.slider && this.slider,
        this.revert,
        cell.slider &&
          el("button", { type: "button", id: "add-knob", onclick: () => this.addKnob(address, cell) }, say("addKnob")),
      ),
    );
    this.refresh();
  }

  /** The edits have changed. */
  refresh(): void {
    if (!this.chosen) return;
    const { address, cell } = this.chosen;
    const edited = this.session.wanted.edits[address];
    const text = edited ?? cell.text ?? "";
    // What is being typed stays, unless the value itself has changed.
    if (document.activeElement !== this.value || this.value.defaultValue !== text) this.value.value = text;
    this.value.defaultValue = text;
    this.revert.style.visibility = edited === undefined ? "hidden" : "";
    if (!cell.slider) return;
    const { low, high, step, unit } = cell.slider;
    // A proposal gives a percentage as a share.
    const number = Number.parseFloat(text) * (unit === "%" && !text.endsWith("%") ? 100 : 1);
    Object.assign(this.slider, { min: low, max: high, step });
    this.slider.valueAsNumber = Number.isFinite(number) ? number : low;
  }

  private set(text: string | null): void {
    if (!this.chosen) return;
    const { address, cell } = this.chosen;
    this.session.project.edit({ [address]: text === (cell.text ?? "") ? null : text });
    this.value.value = text ?? cell.text ?? "";
    this.session.drag({});
    this.refresh();
  }
}
