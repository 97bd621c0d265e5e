import type { Battle, BattleEvent, BattleView, Catalog, Command, SkillEntry, SkillOption, UnitView } from "sonmat";
import { type EventOf, isFromStatus } from "../../shared/battle.ts";
import { lookOf } from "../art/looks.ts";
import { Actor } from "./actor.ts";
import { Lens } from "./lens.ts";

/** A swing turns far within a frame, so weapons are tracked more often than they are drawn. */
const LONGEST_STEP = 1 / 90;

/** One battle, live or recorded, and the actors that show it. */
export class Match {
  view: BattleView;
  /** The battle's time, which runs on after its end so that trails and shake can fade. */
  now = 0;
  /** Stays null for a recording that stops before its battle ends. */
  ending: EventOf<"end"> | null = null;
  readonly lens: Lens;
  /** The unit that the camera follows, and that the player steers unless this is a recording. */
  readonly hero: UnitView | undefined;
  readonly actors = new Map<string, Actor>();

  constructor(
    readonly battle: Battle,
    readonly catalog: Catalog,
    readonly isRecorded: boolean,
    private readonly listen: (event: BattleEvent) => void,
  ) {
    this.view = battle.view();
    this.lens = new Lens(this.view);
    this.hero = this.view.units.find((unit) => unit.side === "a");
    this.addNewActors();
  }

  get heroActor(): Actor | undefined {
    return this.hero && this.actors.get(this.hero.name);
  }

  /** The hero's skills, while it stands. */
  options(): SkillOption[] {
    return this.heroActor ? this.battle.options(this.heroActor.unit.name) : [];
  }

  asset(effect: string): string {
    return this.catalog.assets[effect] ?? effect;
  }

  send(command: Command): void {
    for (const event of this.battle.command(command).events) this.take(event);
  }

  advance(seconds: number): void {
    const steps = Math.ceil(seconds / LONGEST_STEP);
    for (let step = 0; step < steps; step++) {
      const wasOver = this.view.is_over;
      const events = wasOver ? [] : this.battle.advance(seconds / steps);
      if (!wasOver) this.view = this.battle.view();
      this.now = wasOver ? this.now + seconds / steps : this.view.now;
      this.addNewActors();
      for (const event of events) this.take(event);
      this.follow(seconds / steps);
    }
  }

  private take(event: BattleEvent): void {
    const actor = "unit" in event ? this.actors.get(event.unit) : undefined;
    if (event.kind === "end") this.ending = event;
    else if (event.kind === "animation") actor?.animate(this.asset(event.effect));
    else if (event.kind === "skill_start") actor?.animate(this.blowsOf(event.skill).length > 0 ? "wind_up" : null);
    else if (event.kind === "window_open") actor?.windows.add(event.window);
    else if (event.kind === "window_close") actor?.windows.delete(event.window);
    else if (event.kind === "hit_stop" && event.seconds > 0 && actor) actor.stoppedUntil = event.t + event.seconds;
    else if (event.kind === "hit" && !isFromStatus(event)) {
      const target = this.actors.get(event.target);
      if (target) target.struckAt = event.t;
    }
    this.listen(event);
  }

  blowsOf(skill: string | undefined): SkillEntry["blows"] {
    return skill === undefined ? [] : (this.catalog.skills[skill]?.blows ?? []);
  }

  private addNewActors(): void {
    for (const unit of this.view.units) {
      if (!unit.placement || unit.is_benched || this.actors.has(unit.name)) continue;
      const radius = unit.placement.radius * this.lens.scale;
      const look = lookOf(unit, radius, unit.name === this.hero?.name, this.catalog);
      const actor = new Actor(unit, unit.placement, look, this.now);
      actor.follow(this.lens, [], 0);
      this.actors.set(unit.name, actor);
    }
  }

  /** Moves each actor to its unit. A fallen unit's actor is removed only here, since its last events still need it. */
  private follow(seconds: number): void {
    const standing = new Map(this.view.units.map((unit) => [unit.name, unit]));
    for (const [name, actor] of this.actors) {
      const unit = standing.get(name);
      if (!unit?.placement || unit.is_benched) {
        this.actors.delete(name);
        continue;
      }
      // A battle's last view never changes, so without this everyone would stay in mid-move.
      actor.unit = this.view.is_over ? { ...unit, casting: null } : unit;
      actor.placement = this.view.is_over ? { ...unit.placement, velocity: [0, 0] } : unit.placement;
      actor.follow(this.lens, this.blowsOf(unit.casting?.skill), seconds);
      this.battle.trackBody(name, this.now, actor.spot, unit.placement.facing);
      for (const hand of ["left", "right"] as const) {
        const { base, tip } = actor.grip(hand);
        this.battle.trackWeapon(name, hand, this.now, base, tip);
      }
    }
  }
}
