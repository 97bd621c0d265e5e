import type { Campaign, News, Order } from "sonmat";
import { TICK_SECONDS } from "../fight-view/ticker.ts";
import type { Plan } from "./plan.ts";

/** How long the outcome of a fight stays in view. */
const AFTERMATH_TICKS = 7;

export interface Listener {
  hear(news: News): void;
  refuse(code: string): void;
  /** What the player has may have changed. */
  refreshHoldings(): void;
}

/** Gives a campaign the orders that a patient player would: hunt, wait for the end, rest, and hunt again. */
export class Expedition {
  phase: "camp" | "fight" | "aftermath";
  private ticksLeft = 0;

  constructor(
    private readonly campaign: Campaign,
    readonly plan: Plan,
    private readonly listener: Listener,
  ) {
    this.phase = campaign.view() ? "fight" : "camp";
  }

  step(): void {
    if (this.phase === "fight") {
      this.tell(this.campaign.advance(TICK_SECONDS));
    } else if (this.phase === "aftermath" && this.ticksLeft > 0) {
      this.ticksLeft--;
    } else if (this.plan.area !== null) {
      if (this.plan.rests) this.order({ do: "rest" });
      if (!this.order({ do: "hunt", area: this.plan.area })) this.plan.area = null;
    } else if (this.phase === "aftermath") {
      this.phase = "camp";
      this.order({ do: "rest" });
    }
  }

  /** Returns whether the campaign accepted it. An order that is not allowed in a fight is queued as an errand. */
  order(order: Order): boolean {
    const { news, refused } = this.campaign.order(order);
    if (refused === "in-battle") return this.order({ do: "errand", order });
    if (refused) this.listener.refuse(refused);
    else this.tell(news);
    return refused === null;
  }

  private tell(all: News[]): void {
    for (const news of all) {
      if (news.kind === "battle_started") this.phase = "fight";
      if (news.kind === "settled") {
        [this.phase, this.ticksLeft] = ["aftermath", AFTERMATH_TICKS];
        if (news.result.verdict === "lost") this.plan.area = null;
      }
      if (news.kind === "errand_denied") this.listener.refuse(news.reason);
      this.listener.hear(news);
    }
    if (all.some(({ kind }) => kind !== "battle")) this.listener.refreshHoldings();
  }
}
