import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { checkAssets, type Manifest } from "../art/check.ts";
import { Canvas } from "../art/paint/canvas.ts";
import { box, type Shape } from "../art/paint/shapes.ts";
import { PEOPLE } from "../art/people/cast.ts";
import shipped from "../assets.json" with { type: "json" };

let root: string;
let manifest: Manifest;

function write(file: string, content: string | Buffer): string {
  mkdirSync(dirname(join(root, file)), { recursive: true });
  writeFileSync(join(root, file), content);
  return file;
}

const draw = (file: string, width: number, height: number, shape: Shape = new Set(), colour = 0xff0000): string =>
  write(file, new Canvas(width, height).wash(colour, shape).png());

const check = (): void => checkAssets(manifest, root, root);

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "sonmat-assets-"));
  write("species.csv", "id\ntall\nwide\n");
  write("npcs.csv", "sprite\nplayer\n");
  write("trainers.csv", "sprite\nplayer\n");
  write("maps.csv", "terrain\ncave\n");
  write("elements.csv", "id\nfire\n");
  const strip = draw("animations/any.png", 512, 64);
  manifest = {
    battlers: {
      tall: draw("battlers/tall.png", 64, 64, box(0, 0, 10, 40)),
      wide: draw("battlers/wide.png", 64, 64, box(0, 0, 40, 10)),
    },
    characters: { player: { file: draw("characters/$player.png", 48, 96), index: 0 } },
    faces: { player: draw("faces/player.png", 48, 48) },
    backdrops: { cave: draw("backdrops/cave.png", 480, 320) },
    grounds: { cave: draw("grounds/cave.png", 480, 320) },
    animations: { fire: strip, heal: strip, finisher: strip },
  };
});

afterEach(() => rmSync(root, { recursive: true }));

test("a complete set passes", () => {
  expect(check).not.toThrow();
});

test("a missing or unreadable file is named", () => {
  rmSync(join(root, "faces/player.png"));
  write("grounds/cave.png", "text");
  expect(check).toThrow("faces.player: faces/player.png is missing");
  expect(check).toThrow("grounds.cave: grounds/cave.png is not a readable PNG");
});

test.each(["backdrops/cave.png", "grounds/../backdrops/cave.png"])("%s cannot serve as a ground", (file) => {
  manifest.grounds.cave = file;
  expect(check).toThrow(`grounds.cave: ${file} is outside grounds/`);
});

test("a picture must be the size of its role", () => {
  draw("battlers/tall.png", 48, 48);
  draw("characters/$player.png", 192, 192);
  expect(check).toThrow("battlers/tall.png is 48x48, and must be 64x64");
  expect(check).toThrow("characters/$player.png is 192x192, and must be 48x96");
});

test("a character's block must be on its sheet", () => {
  manifest.characters.player = { file: "characters/$player.png", index: 1 };
  expect(check).toThrow("has no block 1");
});

test.each([
  ["species.csv", "id", "battlers"],
  ["npcs.csv", "sprite", "characters"],
  ["trainers.csv", "sprite", "faces"],
  ["maps.csv", "terrain", "backdrops"],
  ["maps.csv", "terrain", "grounds"],
  ["elements.csv", "id", "animations"],
])("each value in %s's %s needs a key in %s", (table, column, role) => {
  write(table, `${column}\nnew\n`);
  expect(check).toThrow(`${role} has no key "new", which ${table} names`);
});

test("a battler that is another recoloured, moved and trimmed is refused", () => {
  draw("battlers/wide.png", 64, 64, box(7, 5, 10, 38), 0x0000ff);
  expect(check).toThrow("battlers.tall and battlers.wide are nearly the same picture: their shapes overlap by 95%");
});

test("the manifest gives each person the block that they are drawn in", () => {
  const characters: Manifest["characters"] = shipped.characters;
  expect(Object.keys(PEOPLE).map((key) => characters[key]?.index)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
});
