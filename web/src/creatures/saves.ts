// This game's saves in the browser's storage: the autosave, three slots, and earlier games.

import type { Campaign } from "sonmat";
import type { Source } from "../shared/autosave.ts";
import { download } from "../shared/dom.ts";
import { KeptGames } from "../shared/kept-games.ts";
import { now, readSlot, type SlotContent, savesOf } from "../shared/storage.ts";
import type { Setting } from "./session.ts";

export const AUTOSAVE = "auto";
export const SLOTS = ["1", "2", "3"];

/** A game that is about to be played. */
export interface Opened {
  campaign: Campaign;
  source: Source;
}

export const contentOf = ({ launch }: Setting, slot: string): SlotContent => readSlot(savesOf(launch.id), slot);
export const keptGames = ({ launch }: Setting): KeptGames => new KeptGames(launch.id);

export function hasSaves(setting: Setting): boolean {
  return [AUTOSAVE, ...SLOTS].some((slot) => contentOf(setting, slot).save) || keptGames(setting).list().length > 0;
}

/** Whether a new game would take another's place in the autosave. */
export function hasAutosave(setting: Setting): boolean {
  return contentOf(setting, AUTOSAVE).save !== undefined;
}

/** Reads the slot afresh, since another tab may have saved while a list was open. Null if it holds no game. */
export function openSlot(setting: Setting, slot: string): Opened | null {
  const { save, failure } = contentOf(setting, slot);
  if (!save) return null;
  const source = slot === AUTOSAVE && failure === undefined ? { autosave: save } : "elsewhere";
  return { campaign: setting.launch.pack.resume(save), source };
}

export function exportSave(campaign: Campaign): void {
  download("sonmat.save", campaign.save(now()).text());
}
