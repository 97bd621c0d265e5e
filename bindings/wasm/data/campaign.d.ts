import type { Gauge, StatLine } from "./battle.js";
import type { Direction, Label, Point, Tile } from "./common.js";
import type { BattleEvent } from "./events.js";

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
  stats: CreatureStat[];
}

export interface CreatureStat extends StatLine {
  /** How to show it to a player, as far as the pack's use of it tells. */
  traits: {
    /** False for what an enemy is worth, and for a stat or a constant that only other units use. */
    is_own: boolean;
    /** Whether it reads best as a percentage. */
    is_share: boolean;
    /** True for a price, and for the time or cost of a skill. */
    is_lower_better: boolean;
  };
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
  /** The orders that wait for the end of the battle under way, if there are any. */
  errands?: Order[];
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
  | { do: "errand"; order: Order }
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
  | { kind: "errand_denied"; order: Order; reason: string }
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
