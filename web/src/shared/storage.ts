import { type Save, Saves, type TextStorage } from "sonmat";

/** Where storage is blocked, even naming `localStorage` throws. So it is named only inside each call. */
const browserStorage: TextStorage = {
  get length() {
    return localStorage.length;
  },
  key: (index) => localStorage.key(index),
  getItem: (name) => localStorage.getItem(name),
  setItem: (name, text) => localStorage.setItem(name, text),
};

/** A game's slots. Each call throws if the storage is full or blocked, and the game must show that. */
export function savesOf(id: string): Saves {
  return new Saves(browserStorage, `sonmat/${id}/`);
}

/** Both are absent for an empty slot. If the save cannot be read, `failure` says why, and `save` is its backup, if any. */
export interface SlotContent {
  save?: Save;
  failure?: unknown;
}

export function readSlot(saves: Saves, slot: string): SlotContent {
  try {
    return saves.slots().includes(slot) ? { save: saves.read(slot) } : {};
  } catch (failure) {
    try {
      return { save: saves.readBackup(slot), failure };
    } catch {
      return { failure };
    }
  }
}

/** A save's time: whole seconds since 1970. */
export const now = (): number => Math.floor(Date.now() / 1000);
