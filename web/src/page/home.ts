import arena from "../../../docs/images/arena.png";
import creatures from "../../../docs/images/creatures.png";
import idle from "../../../docs/images/idle.png";
import { el } from "../shared/dom.ts";
import { dropZone, type PlayOwn } from "./drop-zone.ts";
import { say } from "./words.ts";

export const EXAMPLES = ["creatures", "arena", "idle"] as const;
const PICTURES = { creatures, arena, idle };

export function home(playOwn: PlayOwn): HTMLElement {
  const card = (name: (typeof EXAMPLES)[number]): HTMLElement =>
    el(
      "a",
      { href: `#${name}`, class: "card panel" },
      el("img", { src: PICTURES[name], alt: "" }),
      el("h2", {}, say(name)),
      el("p", { class: "quiet" }, say(`${name}About`)),
    );
  return el(
    "section",
    { class: "sheet" },
    el("h1", {}, say("headline")),
    el("p", { class: "quiet" }, say("about")),
    el("div", { class: "cards" }, ...EXAMPLES.map(card)),
    dropZone(say("drop"), playOwn),
    el("p", { class: "quiet" }, el("a", { href: "./licences.txt" }, say("credits"))),
  );
}
