import type { BattleEvent } from "sonmat";
import type { Line } from "./log.ts";
import { formatNumber, type Names } from "./names.ts";
import { say } from "./words.ts";

/** Turns a battle's events into lines of the log, and leaves out those that a player does not need. */
export class Narrator {
  /** The statuses that a unit enters with, such as equipment, get no line. */
  private isEntering = false;
  /** The unit that the last hit killed. Its interrupted skill gets no line. */
  private struckDown: string | null = null;

  constructor(private readonly names: Names) {}

  lineFor(event: BattleEvent): Line | null {
    this.isEntering = event.kind === "enter" || (this.isEntering && event.kind === "status_apply");
    if (event.kind === "hit") this.struckDown = event.hp <= 0 ? event.target : null;
    const isImplied = this.isEntering || (event.kind === "interrupt" && event.unit === this.struckDown);
    return isImplied ? null : lineFor(event, this.names);
  }
}

function lineFor(event: BattleEvent, names: Names): Line | null {
  type Values = Record<string, string | number>;
  const line = (key: Parameters<typeof say>[0], tone: Line["tone"], values: () => Values = () => ({})): Line => ({
    tone,
    text: () =>
      say(key, {
        unit: "unit" in event ? names.unit(event.unit) : "",
        target: "target" in event ? names.unit(event.target) : "",
        source: "from" in event ? names.source(event.from) : "",
        skill: "skill" in event ? names.skill(event.skill) : "",
        ...values(),
      }),
  });
  switch (event.kind) {
    case "hit": {
      const amount = (): Values => ({ amount: formatNumber(event.damage, 1) });
      const steps = Object.entries(event.steps).map(([step, value]) => `${step} = ${formatNumber(value, 3)}`);
      const told = event.critical ? line("critical", "strong", amount) : line("hit", "plain", amount);
      return { ...told, detail: steps.join("\n") };
    }
    case "miss":
    case "dodge":
    case "parry":
      return line(event.kind, "quiet");
    case "skill_start":
      return names.catalog.skills[event.skill]?.hits ? null : line("uses", "plain");
    case "resource":
      if (event.resource !== "hp" || event.change <= 0) return null;
      return line("heals", "good", () => ({ amount: formatNumber(event.change, 1) }));
    case "status_apply":
      return line("status", "magic", () => ({ status: names.status(event.status) }));
    case "interrupt":
      return line("interrupt", "quiet");
    case "summon":
      return line("summon", "magic", () => ({ owner: names.unit(event.owner) }));
    case "switch":
      return line("switch", "plain", () => ({ to: names.unit(event.to) }));
    case "turn_lost":
      return line("turnLost", "quiet");
    case "fall":
      return line("fall", "bad");
    case "revive":
      return line("revive", "good");
    case "round":
      return line("round", "quiet", () => ({ round: event.round }));
    case "wave":
      // Events count waves from 0.
      return line("wave", "quiet", () => ({ wave: event.wave + 1 }));
    default:
      return null;
  }
}
