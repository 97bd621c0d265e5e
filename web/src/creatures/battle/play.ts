// Turns a battle's events into animations and messages.

import type { BattleEvent, Entrant, Side } from "sonmat";
import { type EventOf, isFromStatus, splitAddress } from "../../shared/battle.ts";
import { label } from "../../shared/words.ts";
import { animationsOf } from "../assets.ts";
import type { Session } from "../session.ts";
import { Hud, type ShownFighter } from "./hud.ts";
import { say } from "./words.ts";

const sideOf = (fighter: Entrant): Side => (fighter.creature === null ? "b" : "a");

export class BattlePresenter {
  private readonly fighters: Map<string, ShownFighter>;
  private readonly hud: Hud;
  private caught: string | null = null;
  /** The animations of the skill under way, which play once it lands. */
  private pending: string[] = [];

  private constructor(
    private readonly session: Session,
    fighters: Entrant[],
    private readonly trainer: string | null,
  ) {
    this.fighters = new Map(fighters.map((own) => [own.name, { ...own, side: sideOf(own), statuses: new Set() }]));
    this.hud = new Hud(session, [...this.fighters.values()]);
  }

  /** `isResumed` is for a battle that was saved in the middle. */
  static async open(
    session: Session,
    all: Entrant[],
    trainer: string | null,
    isResumed: boolean,
  ): Promise<BattlePresenter> {
    const { world, battleScene, content } = session.context;
    await world.fade("out", 380);
    world.scene.setVisible(false);
    battleScene.setTerrain(content.maps[session.campaign.journal().position?.map ?? ""]?.terrain ?? null);
    const play = new BattlePresenter(session, all, trainer);
    await battleScene.fade("in");
    const standing = isResumed ? session.campaign.view()?.units : undefined;
    for (const { name, statuses } of standing ?? []) {
      for (const status of Object.keys(statuses)) play.fighters.get(name)?.statuses.add(status);
    }
    const isUp = ({ name }: Entrant): boolean => standing?.some((own) => own.name === name && !own.is_benched) ?? true;
    for (const side of ["b", "a"]) await play.sendIn(all.find((own) => sideOf(own) === side && isUp(own))?.name);
    return play;
  }

  async close(): Promise<void> {
    const { world, battleScene } = this.session.context;
    this.hud.close();
    await battleScene.fade("out");
    battleScene.clear();
    world.scene.setVisible(true);
    await world.fade("in");
  }

  async show(event: BattleEvent): Promise<void> {
    const unit = "unit" in event ? this.fighters.get(event.unit) : undefined;
    if (!unit) return;
    const { battleScene, catalog } = this.session.context;
    const { hud } = this;
    const named = (key: Parameters<typeof say>[0]): Promise<void> => hud.say(() => say(key, { name: this.name(unit) }));
    switch (event.kind) {
      case "skill_start":
        return this.startSkill(unit, event);
      case "hit":
        return this.hit(event);
      case "miss":
      case "dodge":
      case "parry":
        this.pending = [];
        return named("missed");
      case "resource":
        if (event.resource !== "hp" || event.change === 0) return;
        await this.land(unit);
        battleScene.float(unit.side, `${event.change > 0 ? "+" : ""}${Math.round(event.change)}`, "#8dff9a");
        hud.setHealth(unit, event.value);
        return battleScene.wait(500);
      case "status_apply": {
        // The statuses that a fighter enters with, such as equipment, get no message.
        if (!hud.hasBegun) return;
        await this.land(unit);
        unit.statuses.add(event.status);
        const status = (): string => label(catalog.statuses[event.status], event.status);
        return hud.say(() => say("status", { name: this.name(unit), status: status() }));
      }
      case "status_end":
        // `stacks` are those of its other instances.
        if (!event.stacks) unit.statuses.delete(event.status);
        return hud.redraw();
      case "turn_lost":
        hud.hasBegun = true;
        return named("cannotMove");
      case "switch":
        if (unit.hp.value > 0) await battleScene.withdraw(unit.side);
        return this.sendIn(event.to);
      case "fall":
        if (unit.name === this.caught) return;
        await battleScene.fall(unit.side);
        return named("fainted");
      case "revive":
        hud.setHealth(unit, event.hp);
        if (hud.isActive(unit)) await battleScene.sendIn(unit.side, unit.species);
        return named("revived");
      case "capture":
        return this.capture(event);
      case "flee":
        if (event.fled) await battleScene.withdraw(unit.side);
        return named(event.fled ? "fled" : "cannotFlee");
    }
  }

  private name(unit: ShownFighter): string {
    const name = this.session.speciesName(unit.species);
    return unit.side === "a" ? name : say(this.trainer === null ? "wild" : "foe", { name });
  }

  private async sendIn(id: string | undefined): Promise<void> {
    const unit = this.fighters.get(id ?? "");
    if (!unit) return;
    const { battleScene, content } = this.session.context;
    this.hud.setActive(unit);
    await battleScene.sendIn(unit.side, unit.species);
    const key = unit.side === "a" ? "go" : this.trainer === null ? "appears" : "sendsOut";
    const trainer = content.trainers[this.trainer ?? ""]?.name;
    await this.hud.say(() => say(key, { name: this.session.speciesName(unit.species), trainer: label(trainer) }));
  }

  private async startSkill(unit: ShownFighter, event: EventOf<"skill_start">): Promise<void> {
    const { battleScene, catalog } = this.session.context;
    const skill = catalog.skills[event.skill];
    this.hud.hasBegun = true;
    if (!this.hud.isActive(unit)) await this.sendIn(unit.name);
    if (!skill) return;
    this.pending = animationsOf(skill, Math.max(...Object.values(catalog.skills).map(({ tier }) => tier)));
    const isOwn = catalog.units[unit.species]?.skills.includes(event.skill);
    // Running has a message of its own.
    if (!isOwn && !Object.values(this.session.context.content.items).some((item) => item.skill === event.skill)) return;
    const user = (): string => (isOwn ? this.name(unit) : this.session.campaign.journal().name);
    await this.hud.say(() => say("uses", { name: user(), skill: label(skill.name) }));
    if (isOwn) await (skill.hits ? battleScene.lunge(unit.side) : battleScene.hop(unit.side));
  }

  private async land(on: ShownFighter): Promise<void> {
    for (const key of this.pending.splice(0)) await this.session.context.battleScene.animate(on.side, key);
  }

  private async hit({ target, from, damage, critical, hp }: EventOf<"hit">): Promise<void> {
    const [{ battleScene, catalog }, unit] = [this.session.context, this.fighters.get(target)];
    if (!unit) return;
    const status = isFromStatus({ from }) && catalog.statuses[splitAddress(from)[1]];
    if (status) await this.hud.say(() => say("suffers", { name: this.name(unit), status: label(status) }));
    else await this.land(unit);
    battleScene.float(unit.side, String(Math.round(damage)), critical ? "#ffc857" : "#ffffff");
    this.hud.setHealth(unit, hp);
    await battleScene.flinch(unit.side, critical || damage > unit.hp.max / 3);
    await (critical ? this.hud.say(() => say("critical")) : battleScene.wait(300));
  }

  private async capture({ target, caught }: EventOf<"capture">): Promise<void> {
    const unit = this.fighters.get(target);
    if (!unit) return;
    this.caught = caught ? target : null;
    await this.session.context.battleScene.throwOrb(unit.side, caught);
    await this.hud.say(() => say(caught ? "caught" : "brokeFree", { name: this.session.speciesName(unit.species) }));
  }
}
