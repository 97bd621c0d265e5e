import type { Cell, DrawnTuning } from "sonmat/lab";
import { el, fill } from "../../shared/dom.ts";
import { faultList, faultsOf } from "../../shared/faults.ts";
import { SLICE_MILLIS } from "../measuring.ts";
import type { Session } from "../session.ts";
import { say } from "../words.ts";
import { appendBlocks } from "./drawing.ts";

/** A figure to aim at, in the command line's notation, and the band that it starts with. */
interface Aim {
  measure: string;
  label: string;
  band: [low: string, high: string];
  /** For a win rate, the side whose it is. */
  a?: string;
}

const field = (value: string | number, label: string): HTMLInputElement =>
  el("input", { type: "text", inputmode: "decimal", value, "aria-label": label, required: true });

/** Knobs and a target, and the smallest change that the lab finds for them. */
export class TunerPane {
  readonly element = el("div", { class: "scroller padded tuner" });
  private readonly knobs = new Map<string, [low: HTMLInputElement, high: HTMLInputElement, step: HTMLInputElement]>();
  private readonly target = el("select", { id: "target", onchange: () => this.resetBand() });
  private readonly opponent = el("select", { id: "opponent" });
  private readonly band = [field("", ""), field("", "")] as const;
  private readonly result = el("div", { id: "tuning", "aria-live": "polite" });
  private aims: Aim[] = [];
  /** Stands for the search that is under way. */
  private search: object | null = null;

  constructor(private readonly session: Session) {
    session.on(["preview"], () => this.listAims());
    session.on(["data"], () => this.draw());
    // A result holds only for the values that it was found with.
    session.on(["edits"], () => this.stop());
  }

  addKnob(address: string, { slider }: Cell): void {
    if (!slider || this.knobs.has(address)) return;
    const { low, high, step, unit } = slider;
    this.knobs.set(address, [
      field(`${low || step}${unit}`, say("low")),
      field(`${high}${unit}`, say("high")),
      field(`${step}${unit}`, say("step")),
    ]);
    this.draw();
  }

  private listAims(): void {
    const { characters = [], encounters = [], yardstick } = this.session.preview ?? {};
    const named = [...characters].sort((x, y) => x.name.localeCompare(y.name));
    const aims: Aim[] = [
      ...encounters.map(
        ({ id, name }): Aim => ({
          measure: `clear_rate.${id}`,
          label: say("aimClear", { name }),
          band: ["55%", "65%"],
        }),
      ),
      ...(yardstick === "duels" ? named : []).map(
        ({ id, name }): Aim => ({ measure: "win_rate", a: id, label: say("aimWin", { name }), band: ["45%", "55%"] }),
      ),
      ...named.map(
        ({ id, name }): Aim => ({
          measure: `over_median.${id}`,
          label: say("aimMedian", { name }),
          band: ["0.9", "1.1"],
        }),
      ),
      { measure: "spread", label: say("aimSpread"), band: ["0%", "30%"] },
    ];
    if (JSON.stringify(aims) === JSON.stringify(this.aims)) return;
    const [chosen, isSameList] = [this.target.selectedIndex, aims.length === this.aims.length];
    this.aims = aims;
    fill(this.target, ...aims.map(({ label }) => el("option", {}, label)));
    fill(this.opponent, ...named.map(({ id, name }) => el("option", { value: id }, name)));
    this.target.selectedIndex = isSameList ? chosen : 0;
    if (!isSameList) this.resetBand();
  }

  private resetBand(): void {
    const aim = this.aims[this.target.selectedIndex];
    [this.band[0].value, this.band[1].value] = aim?.band ?? ["", ""];
    this.draw();
  }

  private draw(): void {
    const knob = ([address, fields]: [string, HTMLInputElement[]]): HTMLElement => {
      const remove = (): void => {
        this.knobs.delete(address);
        this.draw();
      };
      return el(
        "tr",
        {},
        el(
          "td",
          {},
          el("button", { type: "button", class: "source", "data-source": address }, el("code", {}, address)),
        ),
        ...fields.map((input) => el("td", {}, input)),
        el("td", {}, el("button", { type: "button", class: "plain", onclick: remove }, say("remove"))),
      );
    };
    const [low, high] = this.band;
    [low.ariaLabel, high.ariaLabel] = [say("low"), say("high")];
    const head = el(
      "tr",
      {},
      ...[say("value"), say("low"), say("high"), say("step"), ""].map((title) => el("th", {}, title)),
    );
    const focused = this.element.contains(document.activeElement) ? (document.activeElement as HTMLElement) : null;
    const submit = (event: Event): void => {
      event.preventDefault();
      void this.tune();
    };
    const form = el(
      "form",
      { onsubmit: submit },
      el("h3", {}, el("label", { for: "target" }, say("target"))),
      el(
        "div",
        { class: "actions" },
        this.target,
        this.aims[this.target.selectedIndex]?.a !== undefined && el("label", {}, say("against"), " ", this.opponent),
        el("span", { class: "band" }, low, " – ", high),
      ),
      el("h3", {}, say("knobs")),
      el("p", { class: "aside" }, say("knobsAbout")),
      this.knobs.size > 0 &&
        el(
          "div",
          { class: "scroll" },
          el("table", {}, el("thead", {}, head), el("tbody", {}, ...[...this.knobs].map(knob))),
        ),
      el("div", { class: "actions" }, el("button", { type: "submit", id: "tune", class: "primary" }, say("runTune"))),
    );
    fill(this.element, form, this.result);
    focused?.focus();
  }

  private stop(): void {
    this.search = null;
    fill(this.result);
  }

  private async tune(): Promise<void> {
    const [aim, version, search] = [this.aims[this.target.selectedIndex], this.session.version, {}];
    if (!aim || !version) return;
    this.search = search;
    const cancel = el("button", { type: "button", onclick: () => this.stop() }, say("cancel"));
    fill(this.result, el("p", { class: "waiting" }, say("tuning"), " ", cancel));
    const knobs = [...this.knobs].map(
      ([address, [low, high, step]]) => `${address}=${low.value}..${high.value}:${step.value}`,
    );
    const sides = aim.a === undefined ? {} : { a: aim.a, b: this.opponent.value };
    const question = { knobs, targets: [`${aim.measure}=${this.band[0].value}..${this.band[1].value}`], ...sides };
    const wanted = (): boolean => this.search === search;
    try {
      const tuning = await this.session.deep.job("tune", { version, millis: SLICE_MILLIS, wanted }, question);
      if (tuning && wanted()) await this.show(tuning);
    } catch (error) {
      if (wanted()) fill(this.result, el("div", { class: "notice bad" }, faultList(faultsOf(error))));
    }
  }

  private show({ changes, verified, section }: DrawnTuning): Promise<void> {
    const apply = (): void => this.session.project.apply(changes);
    const page = el("div", { class: "drawn" });
    const button = el(
      "button",
      { type: "button", id: "apply-tuning", class: verified && "primary", onclick: apply },
      say(verified ? "applyTuning" : "applyNearest"),
    );
    fill(this.result, el("p", { class: "lead" }, section.title), changes.length > 0 && button, page);
    return appendBlocks(page, section.blocks);
  }
}
