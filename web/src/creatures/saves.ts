// This game's saves in the browser's storage: the autosave, three slots, and earlier games.

import type { Campaign } from "sonmat";
import type { Source } from "../shared/autosave.ts";
import { download } from "../shared/dom.ts";
import { KeptGames } from "../shared/kept-games.ts";
import { now, readSlot, type SlotContent, savesOf } from "../shared/storage.ts";
import type { Context } from "./session.ts";

export const AUTOSAVE = "auto";
export const SLOTS = ["1", "2", "3"];

/** A game that is about to be played. */
export interface Opened {
  campaign: Campaign;
  source: Source;
}

export const contentOf = ({ launch }: Context, slot: string): SlotContent => readSlot(savesOf(launch.id), slot);
export const keptGames = ({ launch }: Context): KeptGames => new KeptGames(launch.id);

export function hasSaves(context: Context): boolean {
  return [AUTOSAVE, ...SLOTS].some((slot) => contentOf(context, slot).save) || keptGames(context).list().length > 0;
}

/** Whether a new game would take another's place in the autosave. */
export function hasAutosave(context: Context): boolean {
  return contentOf(context, AUTOSAVE).save !== undefined;
}

/** Reads the slot afresh, since another tab may have saved while a list was open. Null if it holds no game. */
export function openSlot(context: Context, slot: string): Opened | null {
  const { save, failure } = contentOf(context, slot);
  if (!save) return null;
  const source = slot === AUTOSAVE && failure === undefined ? { autosave: save } : "elsewhere";
  return { campaign: context.launch.pack.resume(save), source };
}

export function exportSave(campaign: Campaign): void {
  download("sonmat.save", campaign.save(now()).text());
}
