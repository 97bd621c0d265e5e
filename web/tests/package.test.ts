// The npm package in Node, as its page in the manual has it.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { init, Pack } from "sonmat";
import { expect, onTestFinished, test } from "vitest";
import { exampleFiles, REPOSITORY, SONMAT } from "./browser.ts";

await init();

const run = (program, args) => execFileSync(program, args, { cwd: REPOSITORY, encoding: "utf8" }).trim();
const codeOf = (work) => {
  try {
    work();
  } catch (error) {
    return error.diagnostics[0].code;
  }
};

test("the manual's example ends with the command line's digest", () => {
  const [, example] = readFileSync(join(REPOSITORY, "docs", "javascript.md"), "utf8").match(/```js\n(.*?)```/s);
  const printed = run(process.execPath, ["--input-type=module", "--eval", example]).split("\n");
  expect(printed[0]).toMatch(/^(hero|ogre) deals \d+$/);
  expect(printed.at(-1)).toBe(run(SONMAT, "fight examples/duel --a hero --b ogre --digest".split(" ")));
});

const golden = readFileSync(join(REPOSITORY, "bindings", "golden.csv"), "utf8")
  .trim()
  .split("\n")
  .slice(1);

test.each(golden.map((row) => row.split(",")))("the golden fight of %s, %s against %s", (name, a, b, seed, digest) => {
  const battle = Pack.load(exampleFiles(name)).battle({ a, b, seed });
  battle.advance(Infinity);
  expect(battle.digest()).toBe(digest);
});

test.each([
  ["duel", "hero", "ogre"],
  ["arena", "hero", "boss"],
  ["creatures", "red", "blue"],
])("a native snapshot of %s goes on here to the same end", (name, a, b) => {
  const folder = mkdtempSync(join(tmpdir(), "sonmat-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "snapshot");
  const digest = run(join(SONMAT, "..", "examples", "hand_over"), [`examples/${name}`, a, b, "4.5", file]);
  const battle = Pack.load(exampleFiles(name)).restore(readFileSync(file));
  expect(battle.advance(Infinity).length).toBeGreaterThan(10);
  expect(battle.digest()).toBe(digest);
});

test("a restored battle has the same future, and a refused command changes nothing", () => {
  const pack = Pack.load(exampleFiles("arena"));
  const battle = pack.battle({ a: "hero", b: "boss", seed: 3 });
  battle.advance(2.5);
  const snapshot = battle.snapshot();
  expect(battle.command({ do: "press", unit: battle.view().units[0].name, skill: "none" })).toEqual({
    events: [],
    refused: "no-such-skill",
  });
  expect(battle.snapshot()).toEqual(snapshot);
  expect(pack.restore(snapshot).advance(Infinity)).toEqual(battle.advance(Infinity));
});

test("a bad argument throws an error with diagnostics, and leaves the engine usable", () => {
  const pack = Pack.load(exampleFiles("duel"));
  const battle = pack.battle({ a: "hero", b: "ogre" });
  const misuses = [
    () => Pack.load(null),
    () => Pack.load({ "sonmat.toml": 1 }),
    () => pack.battle(),
    () => pack.battle({ a: "hero", b: "ogre", sead: 1 }),
    () => pack.battle({ a: "hero", b: "ogre", seed: 2 ** 53 }),
    () => battle.advance(Number.NaN),
    () => battle.advance(-1),
    () => battle.command({ do: "walk", unit: "hero", direction: [Number.NaN, 0] }),
    () => battle.options("nobody"),
  ];
  expect(misuses.map(codeOf)).toEqual(misuses.map(() => "bad-argument"));
  expect(codeOf(() => pack.restore(new Uint8Array(9)))).toBe("damaged-file");
  expect(codeOf(() => Pack.load(exampleFiles("duel"), { "units.orge.atk": 1 }))).toBe("unknown-address");
  expect(battle.advance(Infinity).at(-1).kind).toBe("end");
});
