// Fails the build if the studio or the games have outgrown their budgets.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { WARM_UP_EXAMPLES } from "../src/studio/examples.ts";

interface Chunk {
  file: string;
  css?: string[];
  assets?: string[];
  imports?: string[];
  dynamicImports?: string[];
}

const manifest: Record<string, Chunk> = JSON.parse(readFileSync("dist/.vite/manifest.json", "utf8"));
const all = readdirSync("dist", { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((entry) => join(entry.parentPath, entry.name));

/** A page, and all that its scripts can load. */
function filesOf(page: string): string[] {
  const keys = new Set([page]);
  for (const key of keys)
    for (const next of [manifest[key]?.imports, manifest[key]?.dynamicImports].flat()) if (next) keys.add(next);
  const files = [...keys].flatMap((key) =>
    [manifest[key]?.file ?? [], manifest[key]?.css ?? [], manifest[key]?.assets ?? []].flat(),
  );
  return [page, ...files].map((file) => join("dist", file));
}

// The manifest leaves out workers, and the games' art and packs are fetched by name.
const own = [...filesOf("index.html"), ...all.filter((file) => /worker-.*\.js$/.test(file))];
const studio = [...own, ...WARM_UP_EXAMPLES.map((name) => join("dist", "packs", `${name}.json`))];
const games = [...filesOf("games.html"), ...all.filter((file) => !own.includes(file))];
for (const [name, files, budget] of [
  ["The studio", studio, 3],
  ["The games", games, 4],
] as const) {
  const size = [...new Set(files)].reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1e6;
  console.log(`${name}: ${size.toFixed(2)} MB gzipped, of ${budget} MB allowed.`);
  if (size >= budget) process.exitCode = 1;
}
