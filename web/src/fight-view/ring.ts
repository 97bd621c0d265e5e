import "./ring.css";
import type { BattleEvent, Side } from "sonmat";
import { el } from "../shared/dom.ts";
import { backdrop } from "./art/scenery.ts";
import { Fighter, type ShownUnit } from "./fighter.ts";
import { formatNumber, type Names } from "./names.ts";
import { say } from "./words.ts";

/** The name plates are kept apart from the sprites, so that they can wrap onto more rows when a side is crowded. */
function corner(side: Side): Record<"element" | "plates" | "figures", HTMLElement> {
  const [plates, figures] = [el("div", { class: "plates" }), el("div", { class: "figures" })];
  return { element: el("div", { class: `side ${side}` }, plates, figures), plates, figures };
}

/** Two sides that face each other before a backdrop. */
export class Ring {
  private readonly sides = { a: corner("a"), b: corner("b") };
  readonly element = el("div", { class: "ring" }, this.sides.a.element, this.sides.b.element);
  private readonly fighters = new Map<string, Fighter>();
  private area: string | null | undefined;

  setScene(area: string | null): void {
    if (area !== this.area) this.element.style.backgroundImage = `url(${backdrop(area)})`;
    this.area = area;
  }

  /** Fallen units stay on the screen until another unit enters on their side. */
  show(units: ShownUnit[], names: Names): void {
    const isNew = (unit: ShownUnit): boolean => this.fighters.get(unit.name)?.hasFallen ?? true;
    const reinforced = new Set(units.filter(isNew).map((unit) => unit.side));
    this.remove(({ unit, hasFallen }) =>
      hasFallen ? reinforced.has(unit.side) : units.every(({ name }) => name !== unit.name),
    );
    for (const unit of units) {
      const fighter = this.fighters.get(unit.name) ?? new Fighter(unit);
      if (!this.fighters.has(unit.name)) {
        this.sides[unit.side].plates.append(fighter.plate);
        this.sides[unit.side].figures.append(fighter.figure);
      }
      this.fighters.set(unit.name, fighter);
      fighter.unit = unit;
    }
    this.redraw(names);
  }

  redraw(names: Names): void {
    for (const fighter of this.fighters.values()) fighter.draw(names);
  }

  clearEnemies(): void {
    this.remove(({ unit }) => unit.side === "b");
  }

  private remove(isGone: (fighter: Fighter) => boolean): void {
    for (const fighter of [...this.fighters.values()].filter(isGone)) {
      fighter.plate.remove();
      fighter.figure.remove();
      this.fighters.delete(fighter.unit.name);
    }
  }

  play(event: BattleEvent): void {
    const unit = "unit" in event ? this.fighters.get(event.unit) : undefined;
    const target = "target" in event ? this.fighters.get(event.target) : undefined;
    switch (event.kind) {
      case "hit":
        if (event.from.startsWith("skills.")) unit?.lunge();
        target?.flinch();
        target?.setHealth(event.hp);
        target?.float(formatNumber(event.damage, 1) + (event.critical ? "!" : ""), event.critical ? "strong" : "plain");
        break;
      case "miss":
      case "dodge":
      case "parry":
        unit?.lunge();
        target?.sidestep();
        target?.float(say("missed"), "quiet");
        break;
      case "resource":
        if (event.resource === "hp" && event.change > 0) unit?.float(`+${formatNumber(event.change, 1)}`, "good");
        break;
      case "fall":
        unit?.setHealth(0);
        if (unit) unit.hasFallen = true;
        break;
    }
  }

  /** Shows a reward or the like over a unit. */
  float(name: string, text: string, tone: string): void {
    this.fighters.get(name)?.float(text, tone);
  }
}
