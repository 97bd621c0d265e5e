// The plain data that goes in and out. Times are in seconds, and later releases may add keys and kinds.

export type Side = "a" | "b";
export type Point = [x: number, y: number];
export type Tile = [column: number, row: number];
export type Direction = "down" | "left" | "right" | "up";
export type Hand = "left" | "right";

/** A pack's files by name, with `/` between folders. */
export type Files = Record<string, Uint8Array | string>;

export interface Label {
  default: string;
  korean: string | null;
}

export interface Diagnostic {
  severity: "error" | "warning" | "note";
  code: string;
  message: string;
  remedy: string;
  file?: string | null;
  line?: number | null;
  address?: string | null;
}

/** What every failure throws. */
export interface SonmatError extends Error {
  diagnostics: Diagnostic[];
}

/** What a pack has, for a front end to show. */
export interface Catalog {
  name: string | null;
  has_turns: boolean;
  /** A side that has no wall is null. */
  space: { width: number | null; height: number | null } | null;
  units: Record<string, UnitEntry>;
  skills: Record<string, SkillEntry>;
  statuses: Record<string, Label>;
  elements: Record<string, Label>;
  /** Each team's units, with those of its later waves. */
  teams: Record<string, string[]>;
  shapes: Record<string, Shape>;
  /** The `asset` of each row of `effects`. */
  assets: Record<string, string>;
  starters: string[];
}

export interface UnitEntry {
  name: Label;
  notes: Label;
  role: string | null;
  is_ranked: boolean;
  elements: string[];
  skills: string[];
  stage: number;
  evolves_to: string | null;
  evolves_at: number | null;
}

export interface SkillEntry {
  name: Label;
  description: Label;
  element: string | null;
  tier: number;
  follow_up: string | null;
  /** When its timeline sweeps a shape or, with none, launches a projectile. */
  blows: { at: number; shape: string | null }[];
  hits: boolean;
  heals: boolean;
  captures: boolean;
}

/** It lies `offset` ahead of its user. A cone's `degrees` are its whole opening, and a box starts at its near end. */
export type Shape = { offset: number } & (
  | { kind: "circle"; radius: number }
  | { kind: "cone"; radius: number; degrees: number }
  | { kind: "box"; length: number; width: number }
);

export interface BattleOptions {
  /** A unit, a team or a trainer. */
  a: string;
  b: string;
  /** A whole number, as text if it is large. 1 by default, as on the command line. */
  seed?: number | string;
  /** How many of side A's fighters the host plays, from the first. Policies play the rest. */
  hosted?: number;
}

/** Units go by their names in the log, such as `wolf` and `wolf#2`. */
export type Command =
  | { do: "cast"; unit: string; skill: string; target: string }
  | { do: "press"; unit: string; skill: string; target?: string }
  | { do: "signal"; unit: string; signal: string }
  | { do: "walk" | "face"; unit: string; direction: Point }
  | { do: "switch"; unit: string; to: string }
  | { do: "pass"; unit: string };

/** One line of `sonmat fight --json`. */
export type BattleEvent = { t: number } & (
  | { kind: "enter"; unit: string; side: Side }
  | { kind: "skill_start"; unit: string; skill: string; target: string }
  | { kind: "skill_end"; unit: string; skill: string; cancelled: boolean }
  | { kind: "interrupt" | "input_buffer"; unit: string; skill: string }
  | { kind: "input_drop"; unit: string; skill: string; reason: string }
  | { kind: "cooldown" | "cooldown_cut" | "follow_up"; unit: string; skill: string; seconds: number }
  | {
      kind: "hit";
      unit: string;
      target: string;
      /** Such as `skills.slash` or `statuses.burn`. */
      from: string;
      damage: number;
      overkill: number;
      critical: boolean;
      hp: number;
      steps: Record<string, number>;
    }
  | { kind: "miss" | "dodge" | "parry"; unit: string; target: string; from: string }
  | { kind: "resource"; unit: string; resource: string; change: number; overflow: number; value: number }
  | { kind: "status_apply"; unit: string; status: string; source: string; stacks: number }
  | { kind: "status_extend"; unit: string; status: string; seconds: number }
  | { kind: "status_end"; unit: string; status: string; expired: boolean }
  | { kind: "trigger"; unit: string; trigger: string }
  | { kind: "signal"; unit: string; signal: string }
  | { kind: "summon"; unit: string; owner: string; from: string }
  | { kind: "leave" | "walk" | "stop" | "bench" | "turn"; unit: string }
  | { kind: "hit_stop"; unit: string; seconds: number }
  | { kind: "fall"; unit: string; killer: string }
  | { kind: "end"; winner: Side | null; timed_out: boolean; fled: Side | null }
  | { kind: "wave"; side: Side; wave: number }
  | { kind: "reload" }
  | { kind: "window_open" | "window_close"; unit: string; window: "cancel" | "invulnerable" | "parry" }
  | { kind: "combo" | "combo_end"; unit: string; count: number }
  | { kind: "shape"; unit: string; shape: string; position: Point; facing: Point; shot: number | null }
  | { kind: "launch"; unit: string; projectile: string; shot: number; position: Point; facing: Point }
  | { kind: "impact"; shot: number; target: string; position: Point }
  | { kind: "projectile_end"; shot: number; position: Point; expired: boolean }
  | { kind: "dash"; unit: string; by: Point; seconds: number }
  | { kind: "knock_back"; unit: string; source: string; by: Point; seconds: number }
  | { kind: "teleport"; unit: string; was: Point; position: Point; facing: Point }
  | { kind: "face"; unit: string; facing: Point }
  | { kind: "shake"; unit: string; shake: string; scale: number; from: string }
  | { kind: "animation" | "afterimage"; unit: string; effect: string }
  | { kind: "effect" | "sound"; unit: string; effect: string; position: Point }
  | { kind: "trail_on"; unit: string; hand: Hand; effect: string }
  | { kind: "trail_off"; unit: string; hand: Hand }
  | { kind: "round"; round: number }
  | { kind: "turn_lost"; unit: string; reason: string }
  | { kind: "switch"; unit: string; to: string }
  | { kind: "capture"; unit: string; target: string; chance: number; caught: boolean }
  | { kind: "flee"; unit: string; chance: number; fled: boolean }
);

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
}

/** Where a stat's value comes from. */
export interface StatLine {
  stat: string;
  value: number;
  /** Its number or formula as the pack has it, and the stats that it reads. */
  formula: string | null;
  inputs: string[];
  modifiers: { status: string; kind: "flat" | "percent" | "multiply"; value: number }[];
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

export interface Position {
  map: string;
  tile: Tile;
  facing: Direction;
}

/** A campaign's tables. */
export interface Content {
  items: Record<string, Item>;
  trainers: Record<string, { name: Label; sprite: string | null; level: number }>;
  npcs: Record<string, { name: Label; sprite: string | null; heals: boolean; sells: string[] }>;
  quests: Record<string, Quest>;
  maps: Record<string, WorldMap>;
  encounters: { area: string; species: string[]; levels: [least: number, greatest: number] }[];
}

export interface Item {
  name: Label;
  description: Label;
  price: number;
  /** What a shop pays for one. */
  buy_back: number;
  skill: string | null;
  slot: string | null;
}

export interface Quest {
  name: Label;
  description: Label;
  giver: string | null;
  objectives: Objective[];
}

export interface Objective {
  id: string;
  deed: "defeat" | "catch" | "hold" | "level" | "win" | "talk" | "reach";
  what: string | null;
  count: number;
}

export interface WorldMap {
  name: Label;
  terrain: string | null;
  size: Tile;
  tile_size: Point;
  /** `image` is one of the pack's files, and its tiles are numbered from `first`. */
  tile_sets: { image: string | null; first: number; margin: number; spacing: number }[];
  /** Row by row: 0 for no tile, with Tiled's three flip bits on top. */
  layers: number[][];
  /** Row by row: `#` blocks, `"` has encounters, and `.` is neither. */
  ground: string[];
  people: { id: string; is_trainer: boolean; tile: Tile; facing: Direction }[];
  warps: { tile: Tile; size: Tile; to: Position; requires: string | null }[];
}

export interface Creature {
  id: number;
  species: string;
  level: number;
  exp: number;
  /** The item in each slot. */
  equipment: Record<string, string>;
}

/** A creature outside battle. */
export interface CreatureSheet {
  resources: { hp: Gauge } & Record<string, Gauge>;
  /** Null at the highest level. */
  exp_needed: number | null;
  stats: StatLine[];
}

export interface Journal {
  name: string;
  starter: string;
  party: Creature[];
  collection: Creature[];
  inventory: Record<string, number>;
  gold: number;
  seen: string[];
  caught: string[];
  active_quests: Record<string, unknown>;
  completed_quests: string[];
  beaten: string[];
  position: Position | null;
  has_ended: boolean;
  last_result: BattleResult | null;
}

export interface BattleResult {
  verdict: "won" | "lost" | "fled" | "undecided";
  gold: number;
  items: string[];
  caught: number | null;
  growth: Growth[];
}

export interface Growth {
  creature: number;
  gained: number;
  exp: number;
  needed: number | null;
  old_level: number;
  level: number;
  species: string;
  evolved_from: string | null;
}

/** A fighter of a campaign's battle, with the name that events call it by and the health that it has. */
export interface Entrant {
  name: string;
  species: string;
  level: number;
  /** Null for an enemy. */
  creature: number | null;
  hp: Gauge;
}

export type Order =
  | { do: "step"; direction: Direction }
  | { do: "interact" | "run" | "pass" | "rest" }
  | { do: "buy" | "sell"; item: string; count: number }
  | { do: "use"; item: string; creature?: number }
  | { do: "equip"; item: string; creature: number }
  | { do: "unequip"; slot: string; creature: number }
  | { do: "lead" | "store" | "withdraw" | "switch"; creature: number }
  | { do: "skill"; skill: string }
  | { do: "hunt"; area: string }
  | { do: "challenge"; trainer: string }
  | {
      do: "debug";
      cheat:
        | { kind: "exp"; creature: number; amount: number }
        | { kind: "level"; creature: number; level: number }
        | { kind: "heal" };
    };

export type News =
  | { kind: "moved" | "warped"; position: Position }
  | { kind: "blocked"; position: Position; quest: string | null }
  | { kind: "said"; speaker: Label; lines: Label[] }
  | { kind: "healed" | "shop_opened" | "ending" | "checkpoint" }
  | { kind: "gold"; change: number }
  | { kind: "items"; item: string; change: number }
  | { kind: "battle_started"; trainer: string | null; fighters: Entrant[] }
  | { kind: "battle"; event: BattleEvent }
  | { kind: "settled"; result: BattleResult }
  | { kind: "joined"; creature: number; is_stored: boolean }
  | { kind: "exp_gained"; creature: number; amount: number }
  | { kind: "level_up"; creature: number; level: number }
  | { kind: "evolved"; creature: number; from: string; to: string }
  | { kind: "quest_started" | "quest_completed"; quest: string };

/** With `refused`, which is a code such as `too-dear` or `not-wild`, the order has changed nothing. */
export interface Answer {
  news: News[];
  refused: string | null;
}

/** `localStorage` is one. Each write must be whole or not happen, and throw if it fails. */
export interface TextStorage {
  readonly length: number;
  key(index: number): string | null;
  getItem(name: string): string | null;
  setItem(name: string, text: string): void;
}
