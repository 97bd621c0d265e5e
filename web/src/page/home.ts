import arena from "../../../docs/images/arena.png";
import creatures from "../../../docs/images/creatures.png";
import idle from "../../../docs/images/idle.png";
import { el } from "../shared/dom.ts";
import { type PackFiles, pickedFiles } from "./files.ts";
import { say } from "./words.ts";

export const EXAMPLES = ["creatures", "arena", "idle"] as const;
const PICTURES = { creatures, arena, idle };

export function home(playOwn: (files: Promise<PackFiles>) => void): HTMLElement {
  const card = (name: (typeof EXAMPLES)[number]): HTMLElement =>
    el(
      "a",
      { href: `#${name}`, class: "card panel" },
      el("img", { src: PICTURES[name], alt: "" }),
      el("h2", {}, say(name)),
      el("p", { class: "quiet" }, say(`${name}About`)),
    );
  const picker = el("input", { type: "file", webkitdirectory: true, hidden: true, id: "folder" });
  picker.addEventListener("change", () => picker.files?.length && playOwn(pickedFiles(picker.files)));
  return el(
    "section",
    { class: "sheet" },
    el("h1", {}, say("headline")),
    el("p", { class: "quiet" }, say("about")),
    el("div", { class: "cards" }, ...EXAMPLES.map(card)),
    el(
      "div",
      { class: "drop" },
      el("p", {}, say("drop")),
      el("button", { type: "button", onclick: () => picker.click() }, say("pick")),
      picker,
    ),
    el("p", { class: "quiet" }, el("a", { href: "./licences.txt" }, say("credits"))),
  );
}
