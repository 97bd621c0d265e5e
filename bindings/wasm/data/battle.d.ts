import type { Hand, Point, Side } from "./common.js";
import type { BattleEvent } from "./events.js";

/** A unit as it enters. */
export interface Fighter {
  unit: string;
  side: Side;
  /** `host`, or a policy. By default the unit's own. */
  control?: string;
  level?: number;
  /** Base values that replace its own. */
  stats?: Record<string, number>;
  /** What it enters with, such as the health left from its last battle. */
  resources?: Record<string, number>;
  /** In place of its own. */
  statuses?: string[];
  /** Skills besides its own, which only the host can use. */
  granted?: string[];
  position?: Point;
  /** From 0. */
  wave?: number;
  faction?: number;
  immortal?: boolean;
  wild?: boolean;
}

export interface BattleOptions {
  /** A unit, a team or a trainer, or several with commas between. */
  a?: string;
  b?: string;
  /** A roster of your own. Ids count from 1, through `a`, `b` and then these. */
  fighters?: Fighter[];
  /** A whole number, as text if it is large. 1 by default, as on the command line. */
  seed?: number | string;
  /** How many of side A's fighters the host plays, from the first. Policies play the rest. */
  hosted?: number;
  hostedB?: number;
  /** Who plays the rest of `a`: `random`, `greedy`, `search`, `search:200` for 200 rollouts, or a policy of the pack. */
  policy?: string;
  policyB?: string;
  level?: number;
  levelB?: number;
  timeLimit?: number;
  hostMovesUnits?: boolean;
  hostDetectsHits?: boolean;
  ignoresSpace?: boolean;
  /** Only the command `end`, or `timeLimit`, ends the battle. */
  endless?: boolean;
  room?: number;
  truces?: [number, number][];
  ties?: "fair" | "setup";
  /** Keeps all that happens, for `recording()`. */
  record?: boolean;
}

/** What a server asks of a recording besides its setup. */
export interface Limits {
  /** The kinds of command that a client may send besides a player's. */
  allow?: Command["do"][];
  maxBytes?: number;
  maxCommands?: number;
  maxSeconds?: number;
}

/** What a recording came to under the server's own rules. */
export interface Verified {
  is_over: boolean;
  winner: Side | null;
  now: number;
  checksum: string;
}

/** A name in the log, such as `wolf` and `wolf#2`, or an id. */
export type Unit = string | number;

export type Command =
  | { do: "cast"; unit: Unit; skill: string; target: Unit }
  | { do: "cast_at"; unit: Unit; skill: string; point: Point }
  | { do: "press"; unit: Unit; skill: string; target?: Unit }
  | { do: "signal"; unit: Unit; signal: string }
  | { do: "send"; unit: Unit; signal: string; numbers?: number[]; target?: Unit; point?: Point }
  | { do: "walk" | "face"; unit: Unit; direction: Point }
  | { do: "place"; unit: Unit; position: Point }
  | { do: "hit"; shot: number; target?: Unit; position: Point }
  | { do: "switch"; unit: Unit; to: Unit }
  | { do: "pass" | "remove"; unit: Unit }
  | { do: "apply"; unit: Unit; status: string; source?: Unit; stacks?: number; value?: number; duration?: number }
  | { do: "dispel"; unit: Unit; status: string; instance?: number }
  | { do: "revive"; unit: Unit; health: number }
  | { do: "spawn"; fighter: Fighter }
  | { do: "end"; winner?: Side };

/** With `refused`, which is a code such as `on-cooldown`, the command has changed nothing. */
export interface Reply {
  events: BattleEvent[];
  refused: string | null;
  /** The name of the one that has spawned. */
  unit?: string;
}

/** One instance of a status. */
export interface HeldStatus {
  instance: number;
  status: string;
  source: string;
  stacks: number;
  value: number;
  shield: number;
  /** Null if it lasts for good. A turn counts as a second. */
  time_left: number | null;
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
  id: number;
  side: Side;
  faction: number;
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
  winner: Side | null;
  /** Those that can be revived or removed. */
  fallen: string[];
  /** Those that stand, and then those on the bench. */
  units: UnitView[];
  projectiles: ({ shot: number; kind: string } & Placement)[];
  /** With turns, the units that wait for the host's choice. One that is not in `units` has fallen, and can only be switched. */
  awaited: string[];
}

/** One of a unit's skills, as aimed at the first enemy, or else at the first unit that it can be aimed at. */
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
