// Writes each example as one file, so that the site fetches a pack in one request.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";

mkdirSync("public/packs", { recursive: true });
for (const name of ["arena", "creatures", "editor", "gacha", "idle", "raid", "roster", "sheets"]) {
  const folder = join("..", "examples", name);
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()
    .map((path) => [relative(folder, path).replaceAll(sep, "/"), readFileSync(path, "base64")]);
  writeFileSync(`public/packs/${name}.json`, JSON.stringify(Object.fromEntries(files)));
}
