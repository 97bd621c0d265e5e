import { readFile } from "node:fs/promises";
import { init as load } from "./index.js";

export { Battle, Campaign, Pack, Recording, Save, Saves, SyncTest } from "./index.js";

/**
 * Node cannot fetch a file.
 * @type {typeof load}
 */
export async function init(wasm) {
  await load(wasm ?? (await readFile(new URL("./generated/sonmat_bg.wasm", import.meta.url))));
}
