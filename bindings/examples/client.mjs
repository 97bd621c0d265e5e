// Plays the battles of `examples/gacha` that `server.py` grants: once honestly, and then with each of some cheats.
//
//     node client.mjs PACK URL

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { init, Pack } from "sonmat";

const [folder = "", server = ""] = process.argv.slice(2);
await init();
const files = Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
const pack = Pack.load(files);

/** @type {(path: string, body?: string) => Promise<any>} */
const post = async (path, body) => (await fetch(server + path, { method: "POST", body })).json();

/**
 * Each hero uses the last of its skills that the rules allow.
 * @type {(battle: import("sonmat").Battle) => string}
 */
function play(battle) {
  for (let view = battle.view(); !view.is_over; view = battle.view()) {
    const [unit] = view.awaited;
    if (unit === undefined) {
      battle.advance(1);
      continue;
    }
    const skills = battle.options(unit).reverse();
    const hasActed = skills.some(({ skill }) => !battle.command({ do: "press", unit, skill }).refused);
    if (!hasActed) battle.command({ do: "pass", unit });
  }
  return battle.recording();
}

/** @type {Record<string, (setup: import("sonmat").BattleOptions) => string>} */
const players = {
  honest: (setup) => play(pack.battle(setup)),
  "a stronger hero": ({ fighters = [], ...setup }) => {
    const stronger = fighters.map((own) => (own.unit === "sora" ? { ...own, stats: { atk: 9999 } } : own));
    return play(pack.battle({ ...setup, fighters: stronger }));
  },
  "a luckier seed": (setup) => play(pack.battle({ ...setup, seed: 777 })),
  "edited tables": (setup) => play(Pack.load(files, { "units.borak.hp": 1 }).battle(setup)),
  "an enemy removed": (setup) => {
    const battle = pack.battle(setup);
    battle.command({ do: "remove", unit: "nyx" });
    return play(battle);
  },
  "an edited recording": (setup) => play(pack.battle(setup)).replace('"damage":', '"damage":9'),
};

for (const [name, player] of Object.entries(players)) {
  const { ticket, setup } = await post("/battles");
  const answer = await post(`/battles/${ticket}`, player({ ...setup, record: true }));
  const paid = `verified: ${answer.winner ?? "nobody"} won, for ${answer.gold} gold`;
  console.log(`${name}: ${answer.refused ? `${answer.refused}: ${answer.reason}` : paid}`);
}
