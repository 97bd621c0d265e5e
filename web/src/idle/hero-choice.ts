import type { Pack } from "sonmat";
import { backdrop } from "../fight-view/art/scenery.ts";
import { itemIcon, unitSprite } from "../fight-view/art/sprites.ts";
import { button } from "../fight-view/controls.ts";
import { gauges } from "../fight-view/gauges.ts";
import { Names } from "../fight-view/names.ts";
import { patch } from "../fight-view/patch.ts";
import { el } from "../shared/dom.ts";
import type { Running } from "../shared/game.ts";
import type { KeptGame, KeptGames } from "../shared/kept-games.ts";
import { failureText } from "../shared/save-words.ts";
import { label } from "../shared/words.ts";
import { EarlierGames } from "./earlier-games.ts";
import { holdingsOf, type Member } from "./holdings.ts";
import { say } from "./words.ts";

export interface HeroChoice {
  begin(name: string, starter: string): void;
  /** The way back to a saved game, where there is one. */
  resume?: { title: "goOn" | "backup"; go(): void };
  /** Why the saved game cannot be loaded. */
  failure?: unknown;
  kept: KeptGames;
  resumeKept(game: KeptGame): void;
}

const LONGEST_NAME = 16;

/** The form that chooses a name and a hero. */
export function heroChoice(
  view: HTMLElement,
  pack: Pack,
  { begin, resume, failure, kept, resumeKept }: HeroChoice,
): Running {
  const [names, { items }] = [new Names(pack.catalog()), pack.content()];
  const heroes = names.catalog.starters.flatMap((starter) => {
    const trial = pack.campaign("", starter, 1);
    const { party } = holdingsOf(trial);
    trial.free();
    return party.slice(0, 1);
  });

  const card = ({ species, resources, equipment }: Member, place: number): HTMLElement => {
    const { skills = [] } = names.catalog.units[species] ?? {};
    const scenery = `background-image: url(${backdrop(null)}); background-position-x: ${place * 37}%`;
    const worn = ([slot, item]: [string, string]): HTMLElement =>
      el("small", {}, itemIcon(item, slot), label(items[item]?.name, item));
    return el(
      "label",
      { class: "panel" },
      el("input", { type: "radio", name: "hero", value: names.catalog.starters[place], checked: place === 0 }),
      el("div", { class: "portrait", style: scenery }, unitSprite(species, "a")),
      el("h2", {}, names.kind(species)),
      ...gauges(resources),
      el("small", { class: "magic" }, skills.map((skill) => names.skill(skill)).join(" · ")),
      ...Object.entries(equipment).map(worn),
    );
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const starter = String(form.get("hero"));
    begin(String(form.get("name")).trim() || names.kind(starter), starter);
  };
  const earlier = new EarlierGames(kept, names, resumeKept, () => draw());
  const draw = (): void =>
    patch(
      view,
      el(
        "form",
        { id: "hero-choice", onsubmit: submit },
        failure !== undefined &&
          el("p", { class: "panel bad", role: "alert" }, say("unreadable"), " ", failureText(failure)),
        el("h1", {}, say("choose")),
        el("p", { class: "quiet" }, say("about")),
        el("div", { class: "heroes" }, ...heroes.map(card)),
        el(
          "div",
          { class: "row" },
          el("label", { for: "name" }, say("name")),
          el("input", {
            type: "text",
            id: "name",
            name: "name",
            maxlength: LONGEST_NAME,
            size: 14,
            autocomplete: "off",
          }),
          el("button", { type: "submit", id: "begin" }, say("begin")),
          resume && button("resume", resume.go, {}, say(resume.title)),
        ),
        resume && el("small", {}, say("keeps")),
        earlier.draw(),
      ),
    );
  draw();
  view.querySelector<HTMLElement>("input:checked")?.focus({ preventScroll: true });
  return { relabel: draw, stop: () => {} };
}
