export type * from "./data/lab.js";
export { Lab } from "./generated/sonmat_lab.js";

/** Loads the lab, by default from beside this module. Await it once, before anything else. */
export function init(wasm?: URL | string | BufferSource | WebAssembly.Module): Promise<void>;
