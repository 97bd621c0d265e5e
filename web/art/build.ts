// Draws every picture into public/assets, then checks them against the manifest and the example pack.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import manifest from "../assets.json" with { type: "json" };
import { animations } from "./animations.ts";
import { battlers } from "./battlers/index.ts";
import { checkAssets, type Manifest } from "./check.ts";
import type { Canvas } from "./paint/canvas.ts";
import { PEOPLE, PLAYER } from "./people/cast.ts";
import { portrait } from "./people/portraits.ts";
import { walkers } from "./people/walkers.ts";
import { backdrops } from "./scenery/backdrops.ts";
import { grounds } from "./scenery/grounds.ts";

const OUT = fileURLToPath(new URL("../public/assets", import.meta.url));
const PACK = fileURLToPath(new URL("../../examples/creatures", import.meta.url));

const pictures: Record<keyof Manifest, [name: string, picture: Canvas][]> = {
  battlers: battlers(),
  characters: [
    ["people", walkers(Object.values(PEOPLE))],
    ["$player", walkers([PLAYER])],
  ],
  faces: Object.entries({ ...PEOPLE, player: PLAYER }).map(([key, person]) => [key, portrait(person)]),
  backdrops: backdrops(),
  grounds: grounds(),
  animations: animations(),
};

for (const [role, named] of Object.entries(pictures)) {
  mkdirSync(join(OUT, role), { recursive: true });
  for (const [name, picture] of named) writeFileSync(join(OUT, role, `${name}.png`), picture.png());
}

try {
  checkAssets(manifest, OUT, PACK);
  console.log(`Drew ${Object.values(pictures).flat().length} pictures.`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
