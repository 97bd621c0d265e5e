// Writes the licences of what the site ships that is not ours.

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const packageFile = (name: string, file: string): string =>
  readFileSync(fileURLToPath(new URL(`../../node_modules/${name}/${file}`, import.meta.url)), "utf8");

const texts = [
  `Sonmat and its art\n\n${readFileSync("../LICENSE-MIT", "utf8")}`,
  readFileSync("../bindings/wasm/generated/THIRD-PARTY.txt", "utf8"),
  `Phaser\n\n${packageFile("phaser", "LICENSE.md")}`,
  `EventEmitter3, within Phaser\n\n${packageFile("eventemitter3", "LICENSE")}`,
  `AG Grid Community\n\n${packageFile("ag-grid-community", "LICENSE.txt")}`,
  `Comlink\n\n${packageFile("comlink", "LICENSE")}`,
  `fflate\n\n${packageFile("fflate", "LICENSE")}`,
  `idb-keyval\n\n${packageFile("idb-keyval", "LICENCE")}`,
  `Galmuri\n\n${packageFile("galmuri", "dist/LICENSE.txt")}`,
];
// The mark tells a browser that plain text is UTF-8.
writeFileSync("public/licences.txt", `\uFEFF${texts.join(`\n${"-".repeat(80)}\n\n`)}`);
