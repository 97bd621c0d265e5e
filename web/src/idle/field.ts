import type { Campaign, News } from "sonmat";
import type { ShownUnit } from "../fight-view/fighter.ts";
import type { Names } from "../fight-view/names.ts";
import { Ring } from "../fight-view/ring.ts";
import type { Expedition } from "./expedition.ts";
import type { Member } from "./holdings.ts";
import { say } from "./words.ts";

/** The ring of a campaign: a fight while there is one, then its outcome for a moment, and otherwise the camp. */
export class Field {
  private readonly ring = new Ring();
  readonly element = this.ring.element;

  constructor(
    private readonly campaign: Campaign,
    private readonly names: Names,
    area: string | null,
  ) {
    this.ring.setScene(area);
  }

  hear(news: News, area: string | null, party: Member[]): void {
    if (news.kind === "battle") {
      this.ring.play(news.event);
    } else if (news.kind === "battle_started") {
      this.ring.setScene(area);
      this.ring.clearEnemies();
      this.showFight(party);
    } else if (news.kind === "level_up") {
      this.ring.float(party.find(({ id }) => id === news.creature)?.species ?? "", say("levelUpShort"), "strong");
    }
  }

  draw(phase: Expedition["phase"], party: Member[]): void {
    if (phase === "fight") this.showFight(party);
    else if (phase === "aftermath") this.ring.redraw(this.names);
    else this.showCamp(party);
  }

  private showFight(party: Member[]): void {
    const levels = new Map(this.campaign.fighters().map(({ name, level }) => [name, level]));
    // Equipment is statuses too, but the bag already lists it.
    const worn = party.flatMap(({ stats }) => stats.flatMap(({ modifiers }) => modifiers.map(({ status }) => status)));
    const units = (this.campaign.view()?.units ?? []).map((unit): ShownUnit => {
      const temporary = Object.entries(unit.statuses).filter(([status]) => unit.side === "b" || !worn.includes(status));
      return { ...unit, level: levels.get(unit.name), statuses: Object.fromEntries(temporary) };
    });
    this.ring.show(units, this.names);
  }

  private showCamp(party: Member[]): void {
    const standing = ({ species, level, resources }: Member): ShownUnit => {
      return { name: species, kind: species, side: "a", level, resources, statuses: {} };
    };
    this.ring.setScene(null);
    this.ring.clearEnemies();
    this.ring.show(party.map(standing), this.names);
  }
}
