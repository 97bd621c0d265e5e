export type * from "./data.js";
export { Battle, Campaign, Pack, Recording, Save, Saves, SyncTest } from "./generated/sonmat.js";

/** Loads the engine, by default from beside this module. Await it once, before anything else. */
export function init(wasm?: URL | string | BufferSource): Promise<void>;
