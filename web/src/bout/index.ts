import "./bout.css";
import { Names } from "../fight-view/names.ts";
import { Screens } from "../fight-view/screens.ts";
import { el } from "../shared/dom.ts";
import { newSeed, type Start } from "../shared/game.ts";
import { FightScreen } from "./fight.ts";
import { type Match, matchmaking } from "./matchmaking.ts";

/** One fight between any two sides of a pack. */
export const start: Start = ({ pack, root }) => {
  const names = new Names(pack.catalog());
  const frame = root.appendChild(el("div", { class: "show bout" }));
  const screens = new Screens(frame);
  const [a = "", b = a] = Object.keys(names.catalog.units);

  const choose = (match: Match): void => screens.open((view) => matchmaking(view, names, match, fight));
  const fight = (match: Match): void =>
    screens.open(
      (view) => new FightScreen(view, pack, names, match, { again: () => fight(match), back: () => choose(match) }),
    );
  choose({ a, b, seed: String(newSeed()), isPlayed: false });
  return screens;
};
