// The lab in a worker. Each call says which version of the data it is about, so a new worker can take over from a dead one.

import { expose } from "comlink";
import {
  type Diagnostic,
  init,
  Lab,
  type Lang,
  type Previewing,
  type Question,
  type Replay,
  type SonmatError,
  type Suggestion,
} from "sonmat/lab";
import { type Blobs, bytesOf, PROFILE } from "../project/files.ts";
import type { Step } from "../project/store.ts";

export interface Version extends Step {
  lang: Lang;
}

/** An error's own properties do not survive the trip to the page. */
export type Reply<T> = { value: T } | { faults: Diagnostic[] };

/** A report, a tuning and a download may each be about another version. */
const KEPT_VERSIONS = 3;

let files: Record<string, Uint8Array> = {};
let loaded: { profile: string; lab: Lab } | undefined;
let suggested: { key: string; suggestion: Suggestion | null } | undefined;
const versions = new Map<string, Lab>();

function profileOf({ profile, lang }: Version): { text: string | null; suggestion: Suggestion | null } {
  if ("text" in profile) return { text: profile.text, suggestion: null };
  const key = JSON.stringify([profile, lang]);
  if (suggested?.key !== key)
    suggested = { key, suggestion: Lab.suggestProfile(files, { answers: profile.answers, lang }) };
  const { suggestion } = suggested;
  return { text: suggestion?.profile ?? null, suggestion };
}

function labOf(version: Version): Lab {
  const profile = JSON.stringify(version.profile);
  if (loaded?.profile !== profile) {
    const { text } = profileOf(version);
    const lab = Lab.load(text === null ? files : { ...files, [PROFILE]: text }, { lang: version.lang });
    for (const old of [loaded?.lab, ...versions.values()]) old?.free();
    versions.clear();
    loaded = { profile, lab };
  }
  const key = JSON.stringify([version.edits, version.lang]);
  const lab = versions.get(key) ?? loaded.lab.with({ set: version.edits, lang: version.lang });
  versions.delete(key);
  versions.set(key, lab);
  for (const [oldest, old] of [...versions].slice(0, -KEPT_VERSIONS)) {
    versions.delete(oldest);
    old.free();
  }
  return lab;
}

/** A lab whose next job pauses after this many milliseconds. */
function paused(version: Version, millis: number): Lab {
  const lab = labOf(version);
  lab.pauseAfter(millis);
  return lab;
}

const calls = {
  /** With no text of its own, the profile is the folder's, if that has one. */
  profile(version: Version) {
    const { text, suggestion } = profileOf(version);
    return {
      text: text ?? (files[PROFILE] ? Lab.textOf(PROFILE, files[PROFILE], version.lang) : null),
      questions: suggestion?.undecided ?? [],
      isNew: text !== null,
    };
  },
  textOf: (version: Version, name: string, bytes: Uint8Array) => Lab.textOf(name, bytes, version.lang),
  tableNames: (version: Version) => labOf(version).tableNames(),
  table: (version: Version, name: string) => labOf(version).table(name),
  cell: (version: Version, address: string) => labOf(version).cell(address),
  check: (version: Version) => labOf(version).check().diagnostics,
  accept: (version: Version) => ({ faults: labOf(version).faults(), edits: labOf(version).edits() }),
  watch: (version: Version, replay: Replay) => labOf(version).watch(replay),
  patch: (version: Version) => labOf(version).patch(),
  readPatch: (version: Version, name: string, bytes: Uint8Array) => labOf(version).readPatch(name, bytes),
  editedFiles: (version: Version) => labOf(version).editedFiles(),
  forgetUnused: (version: Version) => labOf(version).forgetUnused(),
};

/** Each gives `undefined` until it has been called often enough to finish. */
const jobs = {
  preview: (version: Version, millis: number, previewing: Previewing) => paused(version, millis).preview(previewing),
  sections: (version: Version, millis: number, proposals: boolean) => paused(version, millis).sections({ proposals }),
  policies: (version: Version, millis: number) => paused(version, millis).policies(),
  report: (version: Version, millis: number) => paused(version, millis).report(),
  tune: (version: Version, millis: number, question: Question) => paused(version, millis).tuneDrawn(question),
};

export type Calls = typeof calls;
export type Jobs = typeof jobs;

const api = {
  /** It holds the lock of this name for as long as it lives. */
  async start(module: WebAssembly.Module, blobs: Blobs, lock: string): Promise<void> {
    await new Promise((isHeld) => void navigator.locks.request(lock, () => new Promise(() => isHeld(null))));
    [files] = await Promise.all([bytesOf(blobs), init(module)]);
  },

  /** Anything but the lab's own refusal is thrown, and then this worker cannot be trusted again. */
  call(name: keyof Calls | keyof Jobs, ...values: unknown[]): Reply<unknown> {
    try {
      return { value: ({ ...calls, ...jobs }[name] as (...values: unknown[]) => unknown)(...values) };
    } catch (error) {
      const { diagnostics } = error as Partial<SonmatError>;
      if (diagnostics) return { faults: diagnostics };
      throw error;
    }
  },
};

export type Api = typeof api;
expose(api);
