import type { Point } from "sonmat";
import type { Intent } from "./controls.ts";
import type { Match } from "./match.ts";

/** A pointer within this many pixels of the hero gives no direction. */
const NEAR = 6;

/** Turns what the player wants into commands. Whether they are allowed is for the battle to say. */
export class Steering {
  private walking: Point = [0, 0];

  constructor(
    private readonly match: Match,
    private readonly pointed: (shares: Point) => Point,
  ) {}

  steer({ walk, presses, holdsAttack, aimAt, walkTo }: Intent): void {
    const { match } = this;
    const hero = match.heroActor;
    if (!hero || match.isRecorded || match.view.is_over) return;
    const unit = hero.unit.name;

    const direction = (walkTo && this.toward(hero.spot, walkTo)) ?? walk;
    if (direction[0] !== this.walking[0] || direction[1] !== this.walking[1]) {
      match.send({ do: "walk", unit, direction });
      this.walking = direction;
    }

    // A held button only repeats once the skill is ready, or it would replace a press that the battle has buffered.
    const options = match.options();
    const slots = presses.length === 0 && holdsAttack && options[0]?.starts ? [0] : presses;
    const aim = aimAt && this.toward(hero.spot, aimAt);
    for (const option of slots.flatMap((slot) => options[slot] ?? [])) {
      if (aim && option.starts) match.send({ do: "face", unit, direction: aim });
      match.send({ do: "press", unit, skill: option.skill });
    }
  }

  private toward(spot: Point, shares: Point): Point | null {
    const { lens } = this.match;
    const [x, y] = this.pointed(shares);
    const [across, up] = lens.toField([x - spot[0], y - spot[1]]);
    const length = Math.hypot(across, up);
    return length * lens.scale < NEAR ? null : [across / length, up / length];
  }
}
