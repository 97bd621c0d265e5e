import type { Side } from "sonmat";
import { backdrop } from "../fight-view/art/scenery.ts";
import { unitSprite } from "../fight-view/art/sprites.ts";
import type { Names } from "../fight-view/names.ts";
import { patch } from "../fight-view/patch.ts";
import { el } from "../shared/dom.ts";
import type { Running } from "../shared/game.ts";
import { say } from "./words.ts";

export interface Match {
  a: string;
  b: string;
  /** As text, since it may be too large for a number. */
  seed: string;
  /** Whether the player has side A. */
  isPlayed: boolean;
}

const MOST_PORTRAITS = 3;

/** The form that chooses the sides and the seed. */
export function matchmaking(view: HTMLElement, names: Names, last: Match, fight: (match: Match) => void): Running {
  const { name, units, teams } = names.catalog;
  const match = { ...last };

  const change = (key: Side | "seed") => (event: Event) => {
    match[key] = (event.target as HTMLInputElement).value;
    draw();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    fight({ ...match, isPlayed: (event as SubmitEvent).submitter?.id === "play-side" });
  };
  const corner = (side: Side): HTMLElement => {
    const group = (title: "units" | "teams", ids: string[]): HTMLElement | false =>
      ids.length > 0 &&
      el(
        "optgroup",
        { label: say(title) },
        ...ids.map((id) => el("option", { value: id, selected: id === match[side] }, names.kind(id))),
      );
    const kinds = (teams[match[side]] ?? [match[side]]).slice(0, MOST_PORTRAITS);
    return el(
      "label",
      { class: "panel" },
      say(side),
      el(
        "div",
        { class: "portrait", style: `background-image: url(${backdrop(name ?? "")})` },
        ...kinds.map((kind) => unitSprite(kind, side)),
      ),
      el(
        "select",
        { id: `side-${side}`, onchange: change(side) },
        group("units", Object.keys(units)),
        group("teams", Object.keys(teams)),
      ),
    );
  };
  const form = (): HTMLElement => {
    const digits = { type: "text", inputmode: "numeric", pattern: "\\d+", required: true, size: 12 };
    return el(
      "form",
      { id: "match", onsubmit: submit },
      el("p", { class: "quiet" }, say("about")),
      el("div", { class: "corners" }, corner("a"), corner("b")),
      el(
        "div",
        { class: "row" },
        el("label", { for: "seed" }, say("seed")),
        el("input", { ...digits, id: "seed", value: last.seed, oninput: change("seed") }),
        el("span", { class: "wide" }),
        el("button", { type: "submit", id: "watch" }, say("watch")),
        el("button", { id: "play-side" }, say("play")),
      ),
    );
  };
  const draw = (): void =>
    patch(view, el("h1", {}, name ?? say("untitled")), match.a ? form() : el("p", {}, say("nobody")));
  draw();
  return { relabel: draw, stop: () => {} };
}
