import { readFile } from "node:fs/promises";
import { init as load } from "./lab.js";

export { Lab } from "./lab.js";

/**
 * Node cannot fetch a file.
 * @type {typeof load}
 */
export async function init(wasm) {
  await load(wasm ?? (await readFile(new URL("./generated/sonmat_lab_bg.wasm", import.meta.url))));
}
