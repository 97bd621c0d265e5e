// Work as the browser keeps it. `web/tests/fixtures/studio-work-1.json` is an example of the format.

import { createStore, delMany, get, getMany, keys, set, update } from "idb-keyval";
import { Refusal } from "../refusal.ts";
import type { Folder } from "./intake.ts";

const FORMAT = 1;
const MOST_STEPS = 200;
const store = createStore("sonmat-studio", "projects");

/** Replaced values, by address. */
export type Edits = Record<string, string>;

/** Answers to the suggested profile's questions, or a profile's whole text. */
export type Profile = { answers: Record<string, string> } | { text: string };

/** What undoing goes back to. */
export interface Step {
  edits: Edits;
  profile: Profile;
}

export interface Work {
  format: number;
  name: string;
  /** In milliseconds since 1970. */
  opened: number;
  steps: Step[];
  /** The current one of those. */
  at: number;
}

const UNTOUCHED: Step = { edits: {}, profile: { answers: {} } };

export function newWork(name: string): Work {
  return { format: FORMAT, name, opened: Date.now(), steps: [UNTOUCHED], at: 0 };
}

export function stepOf(work: Work): Step {
  return work.steps[work.at] ?? UNTOUCHED;
}

export function editsOf(work: Work): Edits {
  return stepOf(work).edits;
}

/** A step that changes nothing is not kept. */
export function withStep(work: Work, step: Step): Work {
  if (JSON.stringify(step) === JSON.stringify(stepOf(work))) return work;
  const steps = [...work.steps.slice(0, work.at + 1), step].slice(-MOST_STEPS);
  return { ...work, steps, at: steps.length - 1 };
}

function checked(work: Work): Work {
  if (work.format > FORMAT) throw new Refusal("newerWork");
  return work;
}

export async function readWork(id: string): Promise<Work | undefined> {
  const work = await get<Work>(`work/${id}`, store);
  return work && checked(work);
}

/** Reads and writes in one transaction, so that two tabs never undo each other's edits. */
export async function changeWork(id: string, otherwise: Work, change: (work: Work) => Work): Promise<Work> {
  let result = otherwise;
  const replace = (stored: Work | undefined): Work => {
    result = change(checked(stored ?? otherwise));
    return result;
  };
  await update<Work>(`work/${id}`, replace, store);
  return result;
}

export function readFolder(id: string): Promise<Folder | undefined> {
  return get<Folder>(`folder/${id}`, store);
}

export function writeFolder(id: string, folder: Folder): Promise<void> {
  return set(`folder/${id}`, folder, store);
}

/** The latest first. */
export async function listWork(): Promise<[id: string, work: Work][]> {
  const names = (await keys<string>(store)).filter((key) => key.startsWith("work/"));
  const all = await getMany<Work | undefined>(names, store);
  return all
    .flatMap((work, place): [string, Work][] => (work ? [[names[place]?.slice("work/".length) ?? "", work]] : []))
    .sort(([, x], [, y]) => y.opened - x.opened);
}

export function forget(id: string): Promise<void> {
  return delMany([`work/${id}`, `folder/${id}`], store);
}
