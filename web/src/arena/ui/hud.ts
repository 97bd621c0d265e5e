import type { BattleEvent, UnitView } from "sonmat";
import { el, meter, setMeter } from "../../shared/dom.ts";
import { label } from "../../shared/words.ts";
import type { Match } from "../play/match.ts";
import { say } from "./words.ts";
import { write } from "./write.ts";

const BANNER_SECONDS = 1.6;
const CALL_SECONDS = 1;

/** A unit's name, health and statuses. */
class Plate {
  private readonly name = el("span");
  private readonly health = el("span", { class: "health" });
  private readonly bar = meter("hp", 1, 1);
  private readonly statuses = el("small");
  readonly element: HTMLElement;

  constructor(kind: string) {
    this.element = el("div", { class: `plate ${kind}`, hidden: true }, this.name, this.health, this.bar, this.statuses);
  }

  show({ catalog }: Match, unit: UnitView | undefined): void {
    this.element.hidden = !unit;
    if (!unit) return;
    const { value, max } = unit.resources.hp;
    const status = ([id, stacks]: [string, number]): string =>
      label(catalog.statuses[id], id) + (stacks > 1 ? ` ×${stacks}` : "");
    write(this.name, label(catalog.units[unit.kind]?.name, unit.kind));
    write(this.health, `${Math.ceil(value)} / ${Math.ceil(max)}`);
    write(this.statuses, Object.entries(unit.statuses).map(status).join(" · "));
    setMeter(this.bar, value, max);
  }
}

/** A text that shows until a time of the battle. It is a function, so that it follows the language. */
interface TimedText {
  text: () => string;
  until: number;
}

/** The texts and bars over one match. */
export class Hud {
  bestCombo = 0;
  private readonly hero = new Plate("hero");
  private readonly boss = new Plate("boss");
  private readonly count = el("strong");
  private readonly unit = el("span");
  private readonly combo = el("div", { class: "combo", hidden: true }, this.count, this.unit);
  private readonly call = el("div", { class: "call" });
  private readonly banner = el("div", { class: "banner", role: "status" });
  private readonly badge = el("div", { class: "badge" });
  readonly element = el(
    "div",
    { class: "hud" },
    ...[this.hero.element, this.boss.element, this.combo, this.call, this.banner, this.badge],
  );
  private calling: TimedText | null = null;
  private announcing: TimedText | null = null;

  constructor(
    private readonly match: Match,
    private readonly reducesMotion: boolean,
  ) {}

  hear(event: BattleEvent): void {
    const { hero, catalog } = this.match;
    const call = (text: () => string): void => {
      this.calling = { text, until: event.t + CALL_SECONDS };
    };
    if (event.kind === "wave") {
      this.announcing = { text: () => say("wave", { wave: event.wave + 1 }), until: event.t + BANNER_SECONDS };
    }
    if (!("unit" in event)) return;
    if (event.kind === "dodge" || event.kind === "parry") {
      const { kind } = event;
      if (event.target === hero?.name) call(() => say(kind));
    } else if (event.unit !== hero?.name) return;
    else if (event.kind === "skill_start") call(() => label(catalog.skills[event.skill]?.name, event.skill));
    else if (event.kind === "combo") {
      this.bestCombo = Math.max(this.bestCombo, event.count);
      if (!this.reducesMotion) this.count.animate({ scale: [1.5, 1] }, 140);
    }
  }

  /** Returns whether the combo counter is visible. */
  show(showsCombo: boolean): boolean {
    const { match } = this;
    const { hero, catalog, view, now } = match;
    const standing = match.heroActor?.unit;
    const fallen = hero && { ...hero, statuses: {}, resources: { hp: { ...hero.resources.hp, value: 0 } } };
    const isBoss = (unit: UnitView): boolean => unit.side === "b" && catalog.units[unit.kind]?.role === "boss";
    const passing = (shown: TimedText | null): string => (shown && now < shown.until ? shown.text() : "");
    this.hero.show(match, standing ?? fallen);
    this.boss.show(match, view.units.find(isBoss));
    this.combo.hidden = !showsCombo || !standing?.combo;
    write(this.count, String(standing?.combo ?? 0));
    write(this.unit, say("hits"));
    write(this.call, passing(this.calling));
    write(this.banner, passing(this.announcing));
    write(this.badge, match.isRecorded ? `▶ ${say("recording")}` : "");
    return !this.combo.hidden;
  }
}
