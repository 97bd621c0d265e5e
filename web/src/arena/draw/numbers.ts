import type { BattleEvent, Point } from "sonmat";
import { isFromStatus } from "../../shared/battle.ts";
import { DIGIT_WIDTH, type Ink } from "../art/digits.ts";
import type { Match } from "../play/match.ts";
import { DEPTH, type Easel } from "./easel.ts";

const SECONDS = 0.75;
const RISE = 14;
/** Hits in a row take turns between these, so that they do not cover each other. */
const LANES: Point[] = [
  [0, 0],
  [-9, -7],
  [9, -4],
];

/** The damage of each hit, over whoever took it. */
export class Numbers {
  private shown: { digits: string; ink: Ink; from: Point; born: number }[] = [];
  private count = 0;

  hear(event: BattleEvent, match: Match): void {
    if (event.kind !== "hit") return;
    const target = match.actors.get(event.target);
    if (!target) return;
    const blow = event.critical ? "critical" : "dealt";
    const ink = target.unit.side === "a" ? "taken" : isFromStatus(event) ? "status" : blow;
    const [across, down] = LANES[this.count++ % LANES.length] ?? [0, 0];
    const from: Point = [target.spot[0] + across, target.spot[1] + down - target.look.height - 6];
    this.shown.push({ digits: Math.round(event.damage).toFixed().replace(/\D/g, ""), ink, from, born: event.t });
  }

  /** Returns whether it drew anything. */
  draw(easel: Easel, now: number, rises: boolean): boolean {
    this.shown = this.shown.filter(({ born }) => now - born < SECONDS);
    for (const { digits, ink, from, born } of this.shown) {
      const [left, scale] = [1 - (now - born) / SECONDS, ink === "critical" ? 2 : 1];
      const y = from[1] - RISE * (rises ? 1 - left ** 3 : 0.5);
      for (const [index, digit] of [...digits].entries()) {
        const x = from[0] + (index - (digits.length - 1) / 2) * DIGIT_WIDTH * scale;
        const image = easel.stamp(`${ink}/${digit}`, [x, y], DEPTH.labels);
        image.setScale(scale).setAlpha(Math.min(1, left * 4));
      }
    }
    return this.shown.length > 0;
  }
}
