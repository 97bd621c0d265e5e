import type { Hand, Placement, Point, SkillEntry, UnitView } from "sonmat";
import type { Look } from "../art/looks.ts";
import { type Lens, SLANT } from "./lens.ts";
import {
  animationOf,
  BOW_REST,
  blend,
  DRAW_BOW,
  FOLLOW_THROUGH,
  ONE_HANDED_REST,
  type Pose,
  poseAt,
  REST,
  RUN,
} from "./poses.ts";

const RADIANS = Math.PI / 180;
/** For an animation whose skill has no blow left to time it by. */
const PLAIN_WIND_UP = 0.15;
export const WEAPON_LENGTH = 19;

/** A held weapon on the screen. */
export interface Grip {
  base: Point;
  tip: Point;
  isBehind: boolean;
}

/** How one unit stands and moves on the screen. Nothing here goes back to the battle. */
export class Actor {
  /** Where its feet are, in pixels. */
  spot: Point = [0, 0];
  heading: number;
  pose: Pose;
  /** How far its legs are through their cycle, in radians, or null while it stands still. */
  stride: number | null = null;
  struckAt = Number.NEGATIVE_INFINITY;
  stoppedUntil = 0;
  readonly windows = new Set<string>();
  private animation: { asset: string; since: number | null; first: Pose } | null = null;

  constructor(
    public unit: UnitView,
    public placement: Placement,
    readonly look: Look,
    readonly enteredAt: number,
  ) {
    this.heading = Math.atan2(placement.facing[1], placement.facing[0]);
    this.pose = this.rest;
  }

  private get hasBow(): boolean {
    return this.look.right === "bow";
  }

  private get rest(): Pose {
    if (this.hasBow) return BOW_REST;
    return this.look.left ? REST : ONE_HANDED_REST;
  }

  /** The way that it is drawn to face, in radians. */
  get bearing(): number {
    return this.heading + this.pose.twirl * RADIANS;
  }

  animate(asset: string | null): void {
    this.animation = asset === null ? null : { asset, since: null, first: { ...this.pose, twirl: 0 } };
  }

  follow(lens: Lens, blows: SkillEntry["blows"], seconds: number): void {
    const { drawn, facing, velocity } = this.placement;
    const speed = Math.hypot(...velocity) * lens.scale;
    this.spot = lens.toScreen(drawn);
    this.stride = speed > 1 ? (this.stride ?? 0) + (Math.min(speed, 120) * seconds) / this.look.girth : null;

    const { casting } = this.unit;
    if (casting && this.animation) {
      const { asset, first } = this.animation;
      this.animation.since ??= casting.time;
      const { since } = this.animation;
      const blow = blows.find(({ at }) => at > since)?.at ?? since + PLAIN_WIND_UP;
      const phase = (casting.time - blow) / (casting.time < blow ? blow - since : FOLLOW_THROUGH);
      this.pose = poseAt(this.hasBow ? DRAW_BOW : animationOf(asset), phase, first, this.rest);
    } else {
      const wanted = this.stride !== null && this.look.left ? RUN : this.rest;
      this.pose = blend({ ...this.pose, twirl: 0 }, wanted, 1 - Math.exp(-16 * seconds));
    }

    // A twirl already turns the figure. Following the unit's facing as well would put kinks in its trails.
    if (this.pose.twirl !== 0) return;
    const turn = Math.atan2(facing[1], facing[0]) - this.heading;
    this.heading += Math.atan2(Math.sin(turn), Math.cos(turn)) * (1 - Math.exp(-40 * seconds));
  }

  /** The point beneath its body, once its pose has moved it. */
  get stance(): Point {
    const { lunge, hop } = this.pose;
    return [this.spot[0] + Math.cos(this.heading) * lunge, this.spot[1] - Math.sin(this.heading) * lunge * SLANT - hop];
  }

  grip(hand: Hand): Grip {
    const [swing, reach, lift] = this.pose[hand];
    const angle = this.bearing + (hand === "right" ? swing : -swing) * RADIANS;
    const [across, down] = [Math.cos(angle), -Math.sin(angle) * SLANT];
    const [[x, y], arm] = [this.stance, reach * this.look.girth];
    const base: Point = [x + across * arm, y + down * arm - this.look.height * 0.4];
    const [level, rise] = [Math.cos(lift * RADIANS) * WEAPON_LENGTH, Math.sin(lift * RADIANS) * WEAPON_LENGTH];
    return { base, tip: [base[0] + across * level, base[1] + down * level - rise], isBehind: down < -0.2 };
  }
}
