import type Phaser from "phaser";
import type { Point } from "sonmat";
import type { Actor } from "../play/actor.ts";
import type { Match } from "../play/match.ts";
import type { Box } from "./scenery.ts";

/** How far the camera may look past the floor: at the walls, and enough that no panel hides a corner. */
const MARGIN: Box = { left: 28, top: 72, right: 64, bottom: 44 };
/** The camera looks from the hero toward the nearest enemy, by at most these pixels. */
const LEAD: Point = [70, 40];

/** Keeps the camera on the fight. */
export class FollowCamera {
  private focus: Point | null = null;

  constructor(
    private readonly match: Match,
    private readonly floor: Box,
  ) {}

  /** Moves the camera, and gives what it then sees. */
  aim(camera: Phaser.Cameras.Scene2D.Camera, shake: Point, seconds: number): Box {
    const { floor } = this;
    const wanted = this.wantedFocus() ?? this.focus ?? [0, 0];
    const [x, y] = this.focus ?? wanted;
    const share = 1 - Math.exp(-5 * seconds);
    this.focus = [x + (wanted[0] - x) * share, y + (wanted[1] - y) * share];
    const edge = (middle: number, size: number, least: number, most: number): number =>
      most - least < size ? (least + most - size) / 2 : Math.min(Math.max(middle - size / 2, least), most - size);
    const { width, height } = camera;
    const left = Math.round(
      edge(this.focus[0], width, floor.left - MARGIN.left, floor.right + MARGIN.right) + shake[0],
    );
    const top = Math.round(
      edge(this.focus[1], height, floor.top - MARGIN.top, floor.bottom + MARGIN.bottom) + shake[1],
    );
    camera.setScroll(left, top);
    return { left, top, right: left + width, bottom: top + height };
  }

  private wantedFocus(): Point | null {
    const actors = [...this.match.actors.values()];
    const own = this.match.heroActor ?? actors.find((actor) => actor.unit.side === "a");
    if (!own) return null;
    const [x, y] = own.spot;
    const distance = ({ spot }: Actor): number => Math.hypot(spot[0] - x, spot[1] - y);
    const [nearest = own] = actors.filter(({ unit }) => unit.side === "b").sort((p, q) => distance(p) - distance(q));
    const lead = (gap: number, most: number): number => Math.min(most, Math.max(-most, gap / 2));
    return [x + lead(nearest.spot[0] - x, LEAD[0]), y + lead(nearest.spot[1] - y, LEAD[1]) - own.look.height / 2];
  }
}
