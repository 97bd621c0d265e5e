// A battle that JavaScript runs: rosters, rollback and recordings.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { type Battle, init, Pack, Recording, SyncTest } from "sonmat";
import { expect, test } from "vitest";
import { exampleFiles, REPOSITORY } from "./browser.ts";

await init();

const SCRIPT = join(REPOSITORY, "bindings", "script");
const files = Object.fromEntries(readdirSync(SCRIPT).map((name) => [name, readFileSync(join(SCRIPT, name))]));
const pack = Pack.load(files);
const arena = Pack.load(exampleFiles("arena"));
const PLAYERS = { a: "blade", b: "blade", hosted: 1, hostedB: 1 };

const fighter = ({ name, other, x, y }) => ({ unit: name, side: "ab"[other - 1], control: "host", position: [x, y] });

function commandOf({ do: verb, name, unit, other, x, y }, battle) {
  const fields = {
    cast: { skill: name, target: other },
    cast_at: { skill: name, point: [x, y] },
    press: { skill: name },
    walk: { direction: [x, y] },
    face: { direction: [x, y] },
    place: { position: [x, y] },
    hit: { shot: battle.view().projectiles[0]?.shot, target: other, position: [x, y] },
    signal: { signal: name },
    send: { signal: name, numbers: [x, y], target: other },
    apply: { status: name, source: other, value: x, duration: y },
    dispel: { status: name },
    revive: { health: x },
    switch: { to: other },
    end: { winner: "ab"[other - 1] },
  };
  return { do: verb, unit: unit || undefined, ...fields[verb] };
}

test("the shared script holds", () => {
  const setup = { fighters: [], endless: true, hostDetectsHits: true };
  const cast = (cell, { header, column }) => (header || ["do", "name"].includes(column) ? cell : Number(cell));
  let battle: Battle;
  let kept: Battle;
  for (const row of parse(files["script.csv"], { columns: true, cast })) {
    const { name, unit, other, x, y } = row;
    const verify = () => pack.verify(battle.recording(), setup, { allow: name.split(";") });
    const steps = {
      fighter: () => setup.fighters.push(fighter(row)),
      stat: () => Object.assign(setup.fighters[unit - 1], { stats: { [name]: x } }),
      start: () => {
        battle = pack.battle({ ...Object.assign(setup, { seed: other }), record: true });
      },
      advance: () => battle.advance(x),
      spawn: () => expect(battle.command({ do: "spawn", fighter: fighter(row) }).unit).toBe(battle.name(unit)),
      keep: () => {
        kept = battle.copy();
      },
      roll_back: () => battle.copyFrom(kept),
      reset: () => battle.reset(other),
      restore: () => expect(pack.restore(battle.snapshot()).checksum()).toBe(battle.checksum()),
      health: () => expect(battle.view().units.find(({ id }) => id === unit)?.resources.hp.value ?? 0).toBe(x),
      next_due: () => expect(battle.nextDue()).toBe(x),
      statuses: () =>
        expect(battle.statuses(battle.name(unit)).at(-1)).toMatchObject({
          source: battle.name(other),
          value: x,
          time_left: y,
        }),
      checksum: () => expect(battle.checksum()).toBe(name),
      verify: () =>
        row.refused
          ? expect(verify).toThrow("not a player's")
          : expect(verify()).toMatchObject({ winner: "a", checksum: battle.checksum() }),
    };
    const send = () => expect(battle.command(commandOf(row, battle)).refused !== null, row.do).toBe(row.refused === 1);
    (steps[row.do] ?? send)();
  }
});

test("the host can play side B, and a count that reaches into it is refused", () => {
  const hits = (options) =>
    arena
      .battle(options)
      .advance(20)
      .filter(({ kind }) => kind === "hit");
  expect(hits(PLAYERS)).toEqual([]);
  expect(new Set(hits({ ...PLAYERS, hostedB: 0 }).map(({ unit }) => unit))).toEqual(new Set(["blade#2"]));
  expect(() => arena.battle({ a: "blade", b: "blade", hosted: 2 })).toThrow("hostedB");
});

test("positions are those of the view, and the checksum tells apart what the digest cannot", () => {
  const [up, down] = [1, -1].map((y) => {
    const battle = arena.battle(PLAYERS);
    battle.command({ do: "walk", unit: "blade", direction: [0, y] });
    battle.advance(1.01);
    return battle;
  });
  const listed = up
    .view()
    .units.flatMap(({ id, placement: own }) => [id, ...own.position, ...own.drawn, ...own.facing]);
  expect(up.positions()).toEqual(new Float64Array(listed));
  expect(up.digest()).toBe(down.digest());
  expect(up.checksum()).not.toBe(down.checksum());
});

function playFrame(battle, frame) {
  battle.command({ do: "walk", unit: "blade", direction: [1, 0] });
  battle.command({ do: "press", unit: 1 + (frame % 2), skill: "slash" });
  battle.advance(1 / 30);
}

test("a battle that is rolled back every frame ends with the digest and the recording of one that never is", () => {
  const fighters = [1, 2].map((other) => fighter({ name: "blade", other, x: 1.5 * other, y: 0 }));
  const [plain, rolled] = [0, 1].map(() => arena.battle({ fighters, record: true }));
  for (let frame = 0; frame < 120; frame++) playFrame(plain, frame);
  const sync = new SyncTest(8);
  for (let frame = sync.nextFrame(rolled); frame < 120; frame = sync.nextFrame(rolled)) playFrame(rolled, frame);
  expect([rolled.digest(), rolled.recording()]).toEqual([plain.digest(), plain.recording()]);
  const again = Recording.parse("fight", rolled.recording()).play(arena);
  expect(again.advance(Infinity).some(({ kind }) => kind === "hit")).toBe(true);
  expect(again.checksum()).toBe(plain.checksum());
});

test("a sync test names the frame that differs", () => {
  const [battle, sync, once] = [arena.battle(PLAYERS), new SyncTest(3), new Set([5])];
  const run = () => {
    for (let frame = 0; frame < 20; ) {
      frame = sync.nextFrame(battle);
      battle.advance(once.delete(frame) ? 0.2 : 0.1);
    }
  };
  expect(run).toThrow("frame 5 ");
});

test("no misuse breaks a battle", () => {
  const [battle, freed, sync] = [arena.battle(PLAYERS), arena.battle(PLAYERS), new SyncTest(1)];
  const before = battle.checksum();
  freed.free();
  const loop = { do: "pass" };
  loop.unit = loop;
  for (const value of [undefined, null, -1, NaN, "nobody", {}, [], loop, 1n, freed, arena.catalog]) {
    for (const method of "advance command name options sheet statuses copyFrom reset reseed reload".split(" ")) {
      // JavaScript takes these for 0 seconds.
      if (method === "advance" && (value === null || Array.isArray(value))) continue;
      expect(() => battle[method](value), method).toThrow();
    }
    for (const method of ["battle", "restore", "verify"]) expect(() => arena[method](value), method).toThrow();
    expect(() => sync.nextFrame(value)).toThrow();
  }
  expect(() => freed.view()).toThrow();
  expect(() => arena.battle({ endless: true }).advance(Infinity)).toThrow("endless");
  battle.copyFrom(battle);
  expect([sync.nextFrame(battle), battle.checksum()]).toEqual([0, before]);
  battle.free();
});
