import type { Hand, Point, Side } from "./common.js";
import type { BattleEvent } from "./events.js";

export interface BattleOptions {
  /** A unit, a team or a trainer. */
  a: string;
  b: string;
  /** A whole number, as text if it is large. 1 by default, as on the command line. */
  seed?: number | string;
  /** How many of side A's fighters the host plays, from the first. Policies play the rest. */
  hosted?: number;
  /** Who plays the rest of side A: `random`, `greedy`, `search`, `search:200` for 200 rollouts, or a policy of the pack. */
  policy?: string;
  /** Who plays side B. */
  policyB?: string;
}

/** Units go by their names in the log, such as `wolf` and `wolf#2`. */
export type Command =
  | { do: "cast"; unit: string; skill: string; target: string }
  | { do: "press"; unit: string; skill: string; target?: string }
  | { do: "signal"; unit: string; signal: string }
  | { do: "walk" | "face"; unit: string; direction: Point }
  | { do: "switch"; unit: string; to: string }
  | { do: "pass"; unit: string };

/** With `refused`, which is a code such as `on-cooldown`, the command has changed nothing. */
export interface Reply {
  events: BattleEvent[];
  refused: string | null;
}

export interface Placement {
  /** Where the rules have it, and where to draw it between two ticks. */
  position: Point;
  drawn: Point;
  facing: Point;
  velocity: Point;
  radius: number;
}

export interface Gauge {
  value: number;
  max: number;
}

export interface UnitView {
  name: string;
  kind: string;
  side: Side;
  is_benched: boolean;
  resources: { hp: Gauge } & Record<string, Gauge>;
  /** The stacks of each status that it holds. */
  statuses: Record<string, number>;
  placement: Placement | null;
  /** `time` is how far into its timeline it is, and stands still in a hit-stop. */
  casting: { skill: string; time: number } | null;
  combo: number;
}

export interface BattleView {
  now: number;
  round: number;
  is_over: boolean;
  /** Those that stand, and then those on the bench. */
  units: UnitView[];
  projectiles: ({ shot: number; kind: string } & Placement)[];
  /** With turns, the units that wait for the host's choice. One that is not in `units` has fallen, and can only be switched. */
  awaited: string[];
}

/** One of a unit's skills, as aimed at the first enemy. */
export interface SkillOption {
  skill: string;
  /** The skill itself or its follow-up, unless it would be refused. */
  starts: string | null;
  refused: string | null;
  charges: number;
  /** Until it has all its charges back. Null while its cooldown waits for it to end. */
  recharged_in: number | null;
  /** The same for its next charge alone, which is the wait to show a player. */
  next_charge_in: number | null;
}

/** Where a stat's value comes from. */
export interface StatLine {
  stat: string;
  value: number;
  /** Its number or formula as the pack has it, and the stats that it reads. */
  formula: string | null;
  inputs: string[];
  modifiers: { status: string; kind: "flat" | "percent" | "multiply" | "override"; value: number }[];
  min: number | null;
  max: number | null;
}

/** What to draw at one time. */
export interface FeelFrame {
  shake: Point;
  /** Each is a triangle strip, with base and tip in turn from the newest end. */
  ribbons: { unit: string; hand: Hand; effect: string; vertices: { position: Point; uv: Point; alpha: number }[] }[];
  ghosts: { unit: string; effect: string; time: number; position: Point; facing: Point; alpha: number }[];
}
