// Six against six in Showdown's first generation, with random moves. Prints the turns and the CPU time as JSON.

import { readFileSync } from "node:fs";
import { Battle } from "@pkmn/sim";

const WARM_UP = 50;
const BATTLES = 200;
const MOST_TURNS = 1000;

const sets = JSON.parse(readFileSync(new URL("team.json", import.meta.url), "utf8"));
const evs = { hp: 255, atk: 255, def: 255, spa: 255, spd: 255, spe: 255 };
const team = () => sets.map(({ species, moves }) => ({ species, moves, evs: { ...evs }, level: 100 }));

/** @param {number} seed */
function turnsOfBattle(seed) {
  const battle = new Battle({
    formatid: "gen1customgame",
    seed: [1, 2, 3, seed],
    p1: { team: team() },
    p2: { team: team() },
  });
  while (!battle.ended && battle.turn < MOST_TURNS) {
    const choices = battle.sides.map(({ activeRequest }) => {
      const usable = activeRequest?.active?.[0].moves.filter((move) => !move.disabled);
      return usable ? `move ${battle.sample(usable).id}` : activeRequest?.wait ? "" : "default";
    });
    battle.makeChoices(...choices);
  }
  return battle.turn;
}

for (let seed = 0; seed < WARM_UP; seed++) turnsOfBattle(seed);
const start = process.cpuUsage();
let turns = 0;
for (let seed = 0; seed < BATTLES; seed++) turns += turnsOfBattle(WARM_UP + seed);
const { user, system } = process.cpuUsage(start);
console.log(JSON.stringify({ turns, seconds: (user + system) / 1e6 }));
