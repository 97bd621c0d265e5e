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

const fights = golden.map((row) => row.split(","));

test.each(fights)("the golden fight of %s, %s against %s", (name, a, b, seed, rollouts, digest) => {
  const policyB = rollouts === "0" ? undefined : `search:${rollouts}`;
  const battle = Pack.load(exampleFiles(name)).battle({ a, b, seed, policyB });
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

/** Every unit has one skill, which deals 1. */
function smallPack(rules, units, team) {
  const tables = '[tables]\nunits = "units.csv"\nskills = "skills.csv"\nteams = "teams.csv"';
  return Pack.load({
    "sonmat.toml": `format = 1\n${rules}\n${tables}\n[hits.plain]\ndamage = "1"`,
    "units.csv": `id,hp,skills\n${units}`,
    "skills.csv": "id,cooldown,hit\npoke,0.5,plain",
    "teams.csv": `id,units\nteam,${team}`,
  });
}

test("after a restore a name means the same unit, though one before it has fallen", () => {
  const pack = smallPack("", "hunter,50,poke\nbat,1,", "bat;bat;bat");
  const names = (battle) => battle.view().units.map(({ name }) => name);
  const shoot = (battle, target) => {
    battle.command({ do: "cast", unit: "hunter", skill: "poke", target });
    battle.advance(1);
  };
  const battle = pack.battle({ a: "hunter", b: "team", hosted: 1 });
  shoot(battle, "bat");
  const restored = pack.restore(battle.snapshot());
  expect(names(restored)).toEqual(["hunter", "bat#2", "bat#3"]);
  shoot(restored, "bat#2");
  expect(names(restored)).toEqual(["hunter", "bat#3"]);
});

test("a battle that is restored while it awaits a replacement goes on", () => {
  const pack = smallPack('clock = "turns"', "scout,1,poke\nguard,9,poke\nogre,9,poke", "scout;guard");
  const battle = pack.battle({ a: "team", b: "ogre", hosted: 2 });
  battle.advance(1);
  battle.command({ do: "pass", unit: "scout" });
  battle.advance(1);
  const restored = pack.restore(battle.snapshot());
  expect(restored.view().awaited).toEqual(["scout"]);
  expect(restored.command({ do: "switch", unit: "scout", to: "guard" }).refused).toBeNull();
  restored.advance(1);
  expect(restored.view().awaited).toEqual(["guard"]);
});

test("a campaign that is resumed in a fight keeps its summons' names", () => {
  const files = exampleFiles("idle");
  const pack = Pack.load({ ...files, "actions.csv": `${files["actions.csv"]}call,frost,,end,summon,wolf,1\n` });
  const campaign = pack.campaign("Mina", "mage", 1);
  const names = (game) => game.view().units.map(({ name }) => name);
  campaign.order({ do: "hunt", area: "lair" });
  for (let step = 0; step < 300 && !names(campaign).includes("wolf"); step++) campaign.advance(0.1);
  expect(names(pack.resume(campaign.save(0)))).toEqual(["mage", "dragon", "wolf"]);
});

test("a skill for allies is refused only while there is nobody to aim it at", () => {
  const pack = Pack.load({
    "sonmat.toml": `format = 1
[tables]
units = "units.csv"
skills = "skills.csv"
actions = "actions.csv"
selectors = "selectors.csv"
[hits.plain]
damage = "10"`,
    "units.csv": "id,hp,skills\nsquire,10,\npriest,100,mend;raise\nogre,100,club\n",
    "skills.csv": "id,duration,cooldown,legal_targets\nmend,1,,allies\nraise,1,,down\nclub,1,99,\n",
    "selectors.csv": "id,from,life\ndown,allies,fallen\n",
    "actions.csv": "id,skill,at,do,what,amount\nm,mend,end,heal,,1\nr,raise,end,revive,,1\nc,club,end,hit,plain,\n",
  });
  const battle = pack.battle({ a: "squire,priest", b: "ogre", hosted: 2 });
  const refusals = () => battle.options("priest").map(({ refused }) => refused);
  expect(refusals()).toEqual([null, "wrong-target"]);
  battle.advance(1.5);
  expect(refusals()).toEqual([null, null]);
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
