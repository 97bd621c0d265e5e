import load from "./generated/sonmat.js";

export { Battle, Campaign, Pack, Recording, Save, Saves, SyncTest } from "./generated/sonmat.js";

/** @type {typeof import("./index.js").init} */
export async function init(wasm) {
  await load(wasm === undefined ? undefined : { module_or_path: wasm });
}
