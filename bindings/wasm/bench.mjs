// What a rollback and reading positions cost, each beside its peer: `node bindings/wasm/bench.mjs`, after `cargo xtask wasm`.

import { readdirSync, readFileSync } from "node:fs";
import { init, Pack } from "./node.js";

await init();

/** @type {(name: string) => Pack} */
function example(name) {
  const folder = new URL(`../../examples/${name}/`, import.meta.url);
  return Pack.load(Object.fromEntries(readdirSync(folder).map((file) => [file, readFileSync(new URL(file, folder))])));
}

/**
 * The median of several rounds, in microseconds. The jobs take turns, so that all meet the machine's noise alike.
 * @type {(jobs: Record<string, () => unknown>) => void}
 */
function compare(jobs) {
  const rounds = Array.from({ length: 21 }, () =>
    Object.values(jobs).map((job) => {
      const start = performance.now();
      for (let count = 0; count < 100; count++) job();
      return (performance.now() - start) * 10;
    }),
  );
  const medians = Object.keys(jobs).map(
    (_, job) => rounds.map((round) => round[job] ?? 0).sort((x, y) => x - y)[10] ?? 0,
  );
  for (const [job, name] of Object.keys(jobs).entries()) {
    const own = medians[job] ?? 0;
    console.log(
      `${name.padEnd(44)}${own.toFixed(0).padStart(6)} µs${(own / (medians[0] ?? 0)).toFixed(2).padStart(8)}x`,
    );
  }
}

/** @type {(battle: import("./node.js").Battle, frames: number) => void} */
function play(battle, frames) {
  for (let frame = 0; frame < frames; frame++) {
    battle.command({ do: "walk", unit: "blade", direction: [1, 0] });
    battle.command({ do: "walk", unit: "blade#2", direction: [-1, 0] });
    if (frame % 8 === 0) battle.command({ do: "press", unit: "blade", skill: "slash" });
    battle.advance(1 / 60);
  }
}

const arena = example("arena");
const battle = arena.battle({ a: "blade", b: "blade", hosted: 1, hostedB: 1 });
play(battle, 120);
const [snapshot, kept] = [battle.snapshot(), battle.copy()];
compare({
  "a snapshot restored, and 8 frames": () => {
    const restored = arena.restore(snapshot);
    play(restored, 8);
    restored.free();
  },
  "copyFrom, and 8 frames": () => {
    battle.copyFrom(kept);
    play(battle, 8);
  },
  checksum: () => battle.checksum(),
});

/** @type {import("./data.js").Fighter[]} */
const fighters = Array.from({ length: 300 }, (_, place) => ({
  unit: place ? "grunt" : "blade",
  side: place ? "b" : "a",
  immortal: true,
  position: [(place % 20) - 10, Math.floor(place / 20) - 7],
}));
const crowd = arena.battle({ fighters });
compare({
  "300 units advanced by a frame": () => crowd.advance(1 / 60),
  positions: () => crowd.positions(),
  view: () => crowd.view(),
});
