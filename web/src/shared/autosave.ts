// A game's autosave. There is one slot for it, which other tabs and other playthroughs may also write to.

import type { Campaign, Save, Saves } from "sonmat";
import { KeptGames } from "./kept-games.ts";
import { now, readSlot, savesOf } from "./storage.ts";

/** Returns a save's text and frees the save, since an autosave makes several a second. */
function textOf(save: Save): string {
  const text = save.text();
  save.free();
  return text;
}

/** Where a game comes from: the autosave itself, a kept game, or elsewhere, as a new game or a file does. */
export type Source = { autosave: Save } | { kept: number } | "elsewhere";

/** Saves one game to the autosave's slot, without ever losing another that is there. */
export class Autosave {
  /** What the latest write threw, or null. */
  failure: unknown = null;
  /** Another tab has written to the slot since this game did, so this game is never written again. */
  isOvertaken = false;
  /** The slot's text as this game left it. It is null until the game has taken the slot over. */
  private last: string | null;
  private readonly saves: Saves;
  private readonly kept: KeptGames;

  constructor(
    id: string,
    private readonly slot: string,
    private readonly campaign: Campaign,
    private readonly source: Source,
  ) {
    [this.saves, this.kept] = [savesOf(id), new KeptGames(id)];
    this.last = source !== "elsewhere" && "autosave" in source ? source.autosave.text() : null;
  }

  /** Writes the game if it has changed. So a tab that only looks at a game never stops another tab that plays it. */
  write(): void {
    this.attempt(false);
  }

  /** Writes the game even if it has not changed, which stops any other tab that is playing it. */
  claim(): void {
    this.attempt(true);
  }

  private attempt(isForced: boolean): void {
    if (this.isOvertaken) return;
    const { save: held, failure } = readSlot(this.saves, this.slot);
    try {
      const isIntact = held !== undefined && failure === undefined;
      const isSame = held !== undefined && textOf(this.campaign.save(held.savedAt())) === held.text();
      if (this.last !== null && isIntact && held.text() !== this.last) {
        this.isOvertaken = true;
        return;
      }
      if (this.last === null && held && !isSame) this.kept.add(held);
      // Other tabs notice a claim by the changed text, so its time must differ from the last save's.
      const time = isSame && held.savedAt() === now() ? now() + 1 : now();
      if (isForced || !isSame || !isIntact || this.last === null) this.put(this.campaign.save(time));
      this.failure = null;
    } catch (error) {
      this.failure = error;
    } finally {
      held?.free();
    }
  }

  private put(save: Save): void {
    try {
      this.saves.write(this.slot, save);
      const isFirst = this.last === null;
      this.last = save.text();
      if (isFirst && this.source !== "elsewhere" && "kept" in this.source) this.kept.remove(this.source.kept);
    } finally {
      save.free();
    }
  }
}
