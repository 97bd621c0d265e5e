import type { Battle, BattleView, Command, SkillOption, UnitView } from "sonmat";
import { button } from "../fight-view/controls.ts";
import type { Names } from "../fight-view/names.ts";
import { el } from "../shared/dom.ts";
import { label } from "../shared/words.ts";
import { say } from "./words.ts";

/** The buttons with which the player commands side A. */
export class Commands {
  /** With none, the engine picks a legal target for each skill. */
  private chosenTarget: string | undefined;
  /** In real time the player has only the first fighter. */
  private readonly first: string | undefined;

  constructor(
    private readonly battle: Battle,
    private readonly names: Names,
    private readonly send: (command: Command) => void,
  ) {
    this.first = battle.view().units.find(({ side }) => side === "a")?.name;
  }

  rows(view: BattleView): HTMLElement[] {
    const hasTurns = this.names.catalog.has_turns;
    const unit = hasTurns ? view.awaited[0] : this.first;
    if (unit === undefined) return [];
    const stands = view.units.some(({ name }) => name === unit);
    const onField = view.units.filter(({ is_benched }) => !is_benched);
    const bench = view.units.filter(({ side, is_benched }) => side === "a" && is_benched).map(({ name }) => name);
    // One against one there is nothing to choose, and the buttons are hidden.
    const targets = onField.length > 2 ? onField : [];
    if (!targets.some(({ name }) => name === this.chosenTarget)) this.chosenTarget = undefined;

    const skills = stands ? this.battle.options(unit).map((option, place) => this.skill(unit, option, place + 1)) : [];
    if (stands && hasTurns) {
      skills.push(button(`pass-${unit}`, () => this.send({ do: "pass", unit }), { digit: 0 }, say("pass")));
    }
    const sendIn = (to: string): HTMLElement =>
      button(`switch-${unit}-${to}`, () => this.send({ do: "switch", unit, to }), {}, this.names.unit(to));
    return [
      ...row(this.names.unit(unit), skills),
      ...row(say("target"), stands && targets.length > 0 ? this.targets(targets) : []),
      ...row(say("sendIn"), bench.map(sendIn)),
    ];
  }

  /** Enemies come first, and then allies, for heals and buffs. */
  private targets(units: UnitView[]): HTMLElement[] {
    const aim = (id: string, name: string | undefined, text: string): HTMLElement => {
      const choose = (): void => {
        this.chosenTarget = name;
      };
      return button(id, choose, { isOn: name === this.chosenTarget }, text);
    };
    const ordered = (["b", "a"] as const).flatMap((side) => units.filter((unit) => unit.side === side));
    const buttons = ordered.map(({ name }) => aim(`target-${name}`, name, this.names.unit(name)));
    return [aim("auto-target", undefined, say("autoTarget")), ...buttons];
  }

  private skill(unit: string, option: SkillOption, digit: number): HTMLElement {
    const { skill, starts, refused, next_charge_in } = option;
    const press = (): void => this.send({ do: "press", unit, skill, target: this.chosenTarget });
    const title = label(this.names.catalog.skills[skill]?.description);
    // A press during a swing may be kept for its end, so `busy` does not dim a skill.
    const isDimmed = refused !== null && refused !== "busy";
    const wait = next_charge_in ? el("small", {}, ` ${Math.ceil(next_charge_in)}`) : false;
    return button(`skill-${unit}-${skill}`, press, { isDimmed, digit, title }, this.names.skill(starts ?? skill), wait);
  }
}

function row(title: string, buttons: HTMLElement[]): HTMLElement[] {
  return buttons.length > 0 ? [el("div", { class: "row" }, el("span", { class: "quiet" }, title), ...buttons)] : [];
}
