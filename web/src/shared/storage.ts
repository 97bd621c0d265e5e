import { Saves, type TextStorage } from "sonmat";

/** Even looking `localStorage` up throws where it is blocked, so that waits for each use. */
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
