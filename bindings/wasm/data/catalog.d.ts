import type { Label } from "./common.js";

/** What a pack has, for a front end to show. */
export interface Catalog {
  name: string | null;
  name_ko: string | null;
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
