import type { Pack } from "sonmat";

/** What the page gives a game. */
export interface Launch {
  pack: Pack;
  /** The pack's files, for its images. */
  files: Record<string, Uint8Array>;
  /** Tells this pack's saves and settings from those of others. */
  id: string;
  /** An empty element, which the game owns until it is stopped. */
  root: HTMLElement;
}

export interface Running {
  /** The language has changed. */
  relabel(): void;
  /** Ends its timers and listeners. The page empties `root`. */
  stop(): void;
}

export type Start = (launch: Launch) => Running;

/** `?seed=` in the address makes a game repeatable. */
export function newSeed(): number {
  const given = Number.parseInt(new URLSearchParams(location.search).get("seed") ?? "", 10);
  return Number.isSafeInteger(given) && given >= 0 ? given : Math.floor(Math.random() * 2 ** 32);
}

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
