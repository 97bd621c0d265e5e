import type { BattleEvent, Point } from "sonmat";
import { isFromStatus } from "../../shared/battle.ts";
import { SLANT } from "../play/lens.ts";
import type { Match } from "../play/match.ts";
import type { Easel } from "./easel.ts";

/** Speeds are in pixels a second. A `ring` lies on the floor, and grows to its `size`. */
interface Burst {
  form: "streak" | "chip" | "puff" | "ring";
  count: number;
  colours: number[];
  speed: number;
  size: number;
  seconds: number;
}

interface Particle extends Pick<Burst, "form" | "size" | "seconds"> {
  colour: number;
  from: Point;
  velocity: Point;
  born: number;
}

const GLINT: Burst[] = [{ form: "streak", count: 6, colours: [0x8ff0ff, 0xffffff], speed: 70, size: 4, seconds: 0.3 }];
const DUST: Burst = { form: "puff", count: 6, colours: [0x8a8fb0, 0x6d6388], speed: 30, size: 3, seconds: 0.4 };

/** By the `asset` of a pack's `effect` rows. */
const EFFECTS: Record<string, Burst[]> = {
  spark: [{ form: "streak", count: 9, colours: [0xffffff, 0xffd76a, 0xffa23c], speed: 170, size: 7, seconds: 0.24 }],
  smoke: [{ form: "puff", count: 12, colours: [0x5d3a91, 0x34304f, 0xa56be0], speed: 45, size: 5, seconds: 0.55 }],
  shockwave: [
    { form: "ring", count: 1, colours: [0xffe9b0], speed: 0, size: 46, seconds: 0.35 },
    { form: "chip", count: 14, colours: [0x8a8fb0, 0xffd76a], speed: 120, size: 2, seconds: 0.5 },
  ],
};

const CHEST = 9;
const GRAVITY = 260;

/** Sparks, smoke and debris. Each is placed by its age, so they slow down and pause with the battle. */
export class Sparks {
  private particles: Particle[] = [];

  hear(event: BattleEvent, match: Match): void {
    const actor = "unit" in event ? match.actors.get(event.kind === "hit" ? event.target : event.unit) : undefined;
    const add = (burst: Burst, at: Point, height = CHEST): void => this.add(burst, at, height, event.t);
    if (event.kind === "effect") {
      for (const burst of EFFECTS[match.asset(event.effect)] ?? GLINT) add(burst, match.lens.toScreen(event.position));
    }
    if (!actor) return;
    const chips = (count: number, size: number): Burst => {
      return { form: "chip", count, colours: [actor.look.chips], speed: 90, size, seconds: 0.5 };
    };
    if (event.kind === "hit") add(chips(isFromStatus(event) ? 2 : 5, 2), actor.spot);
    else if (event.kind === "dash" || event.kind === "knock_back") add(DUST, actor.spot, 0);
    else if (event.kind === "enter" && event.t > 0) add({ ...DUST, count: 10, size: 5 }, actor.spot, 4);
    else if (event.kind === "parry") for (const burst of GLINT) add(burst, actor.spot);
    else if (event.kind === "fall") add(chips(actor.look.girth * 2, 3), actor.spot);
  }

  /** Returns whether it drew anything. */
  draw({ air, ground }: Easel, now: number): boolean {
    this.particles = this.particles.filter(({ born, seconds }) => now - born < seconds);
    for (const { form, size, seconds, colour, from, velocity, born } of this.particles) {
      const age = Math.max(0, now - born);
      const left = 1 - age / seconds;
      const travel = (seconds * (1 - left ** 2)) / 2;
      const [x, y] = [from[0] + velocity[0] * travel, from[1] + velocity[1] * travel];
      if (form === "ring") {
        const width = 2 * size * (1 - left ** 3);
        ground.lineStyle(1 + 3 * left, colour, left).strokeEllipse(x, y, width, width * SLANT);
      } else if (form === "streak") {
        const stretch = (size * left) / Math.hypot(...velocity);
        air.lineStyle(1.3, colour).lineBetween(x, y, x + velocity[0] * stretch, y + velocity[1] * stretch);
      } else if (form === "puff") {
        air.fillStyle(colour, 0.8 * left).fillCircle(x, y - age * 14, size * (1.3 - 0.6 * left));
      } else {
        const drop = GRAVITY * age * (age / 2 - 0.2);
        air.fillStyle(colour, Math.min(1, left * 3)).fillRect(Math.round(x), Math.round(y + drop), size, size);
      }
    }
    return this.particles.length > 0;
  }

  private add(
    { form, count, colours, speed, size, seconds }: Burst,
    [x, y]: Point,
    height: number,
    born: number,
  ): void {
    for (let index = 0; index < count; index++) {
      const [angle, pace] = [Math.random() * 2 * Math.PI, speed * (0.5 + Math.random())];
      const velocity: Point = [Math.cos(angle) * pace, Math.sin(angle) * pace * SLANT];
      const from: Point = [x, form === "ring" ? y : y - height];
      this.particles.push({ form, size, seconds, colour: colours[index % colours.length] ?? 0, from, velocity, born });
    }
  }
}
