import type { Diagnostic } from "./common.js";

export type { Diagnostic, Files, SonmatError } from "./common.js";

export type Lang = "en" | "ko";
export type Place = Pick<Diagnostic, "file" | "line" | "cell" | "address">;
export type Tier = "OP" | "S+" | "S" | "A" | "B" | "C";
export type Yardstick = "dps" | "duels" | "encounters";

export interface Loading {
  /** Values to replace, by address, as `--set` does. */
  set?: Record<string, string | number>;
  lang?: Lang;
}

export interface Options {
  seed?: number | string;
  runs?: number;
  targetError?: number;
  /** Whether an analysis looks for changes. It does unless this is false. */
  proposals?: boolean;
}

export interface Party {
  units: string;
  level?: number | null;
  policy?: string | null;
  immortal?: boolean;
}

export type Side = string | Party;

/** Knobs and targets are written as on the command line: `units.ogre.atk=40..60`, `win_rate=45%..55%`. */
export interface Question {
  knobs?: string[];
  targets?: string[];
  a?: string;
  b?: string;
  /** For a sweep, the encounter whose clear rate is measured. */
  encounter?: string;
}

export interface Estimate {
  mean: number;
  ci95: number;
}

/** The command line's JSON, whose keys `docs/json.md` lists. */
export interface Document {
  format: number;
  [key: string]: unknown;
}

export interface Check extends Document {
  counts: Record<string, number>;
  diagnostics: Diagnostic[];
}

export interface Analysis extends Document {
  yardstick: Yardstick;
  characters: { id: string; name: string; tier: Tier; score: number; [key: string]: unknown }[];
  encounters: { id: string; name: string; clear_rate: Estimate; [key: string]: unknown }[];
  proposals: Proposal[];
  diagnostics: Diagnostic[];
}

/** A change in the terms of the data that a pack was imported from. */
export interface SourceChange {
  file: string;
  table: string | null;
  row: string | null;
  field: string | null;
  from: number | null;
  to: number | null;
}

export interface Change {
  path: string;
  from: number;
  to: number;
  source: SourceChange | null;
}

export interface Proposal {
  character: string;
  changes: Change[];
  verified: boolean;
  [key: string]: unknown;
}

export interface Tuning extends Document {
  changes: Change[];
  verified: boolean;
}

/** A part of a report, as HTML in which all of the data's text is escaped. */
export interface Section {
  id: string;
  title: string;
  /** Each `details` among them is empty. */
  blocks: string[];
  /** What each of those holds, by its id. */
  folds: Record<string, string[]>;
}

/** The ranked characters' ids, each with the policy that played it. */
export type Policies = Record<string, string>;

export interface Sections {
  sections: Section[];
  proposals: Proposal[];
  policies: Policies;
  diagnostics: Diagnostic[];
}

export interface DrawnTuning {
  changes: Change[];
  verified: boolean;
  section: Section;
}

export type Sharpness = "rough" | "close" | "full";

export interface Previewing {
  sharpness?: Sharpness;
  /** From the `sections()` of each version. With both and `full`, the figures are the analysis's own. */
  baseline?: Policies;
  edited?: Policies;
  /** From a `full` preview of the same files. A rough figure is then the known one plus the change. */
  anchor?: unknown;
}

export interface Movement {
  id: string;
  name: string;
  address: string;
  figure: Estimate;
  tier: Tier | null;
  before: Estimate | null;
  tier_before: Tier | null;
  change: Estimate | null;
  /** Whether the change is too large to be noise. */
  is_real: boolean;
  replay: Replay | null;
}

export interface Preview extends Document {
  sharpness: Sharpness;
  yardstick: Yardstick;
  /** Whether a character's worth is in points of margin, and not of clear rate. */
  by_margin: boolean;
  characters: Movement[];
  encounters: Movement[];
  /** Of the encounters that the baseline nearly always wins or loses. */
  margins: Movement[];
  anchor: unknown;
  html: string;
}

export interface Table {
  /** Empty for the settings, whose rows' ids are whole addresses. */
  name: string;
  columns: string[];
  rows: { id: string; cells: string[] }[];
  /** If not, only a number can be replaced, by a number. */
  takes_text: boolean;
}

export interface Cell {
  /** What the files have, or else the manifest's default. */
  text: string | null;
  place: Place;
  /** In an export, the field that it came from. */
  field: string | null;
  slider: { low: number; high: number; step: number; unit: "" | "%" } | null;
}

export interface Edit {
  address: string;
  from: string | null;
  to: string;
  place: Place;
  source: SourceChange | null;
}

export interface Suggesting {
  /** By `setting`. An empty text leaves it out of the profile. */
  answers?: Record<string, string>;
  lang?: Lang;
}

export interface Suggestion {
  profile: string;
  undecided: { setting: string; question: string; candidates: string[]; guess: string | null }[];
}

export type Replay = { a: Party; b: Party; seed: string; index: number | null } | { rotation: string };

export interface Fight {
  sides: [string, string];
  has_turns: boolean;
  units: { name: string; side: 0 | 1 }[];
  moments: { t: number; lines: string[]; health: [unit: number, value: number, max: number][] }[];
  is_cut: boolean;
  diagnostics: Diagnostic[];
}
