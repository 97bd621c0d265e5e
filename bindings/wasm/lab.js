import load from "./generated/sonmat_lab.js";

export { Lab } from "./generated/sonmat_lab.js";

/** @type {typeof import("./lab.js").init} */
export async function init(wasm) {
  await load(wasm === undefined ? undefined : { module_or_path: wasm });
}
