import type { BattleView, Point } from "sonmat";

/** The floor is seen at a slant, so that lengths into the screen look shorter. */
export const SLANT = 0.75;

/** In pixels. The hero's body sets the scale. Where units are points, the gap between the two sides sets it. */
const HERO_RADIUS = 9;
const STARTING_GAP = 192;

/** Turns a pack's lengths, in whichever unit, into pixels. The battle's y points up, and the screen's down. */
export class Lens {
  readonly scale: number;

  constructor({ units }: BattleView) {
    const [own, other] = ["a", "b"].map((side) => units.find((unit) => unit.side === side)?.placement);
    const gap = Math.abs((own?.position[0] ?? 0) - (other?.position[0] ?? 0));
    this.scale = own?.radius ? HERO_RADIUS / own.radius : STARTING_GAP / (gap || 1);
  }

  toScreen([x, y]: Point): Point {
    return [x * this.scale, -y * this.scale * SLANT];
  }

  toField([x, y]: Point): Point {
    return [x / this.scale, -y / this.scale / SLANT];
  }
}
