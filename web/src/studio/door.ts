// The first screen: a place to drop data, the examples, and earlier work.

import { el, fill } from "../shared/dom.ts";
import { language } from "../shared/words.ts";
import { EXAMPLES, type Example } from "./examples.ts";
import { preferenceButtons } from "./preferences.ts";
import { chooseFolder, exampleFolder, type Folder, pickedFolder } from "./project/intake.ts";
import { editsOf, forget, listWork, type Work } from "./project/store.ts";
import { say } from "./words.ts";

interface Door {
  open(folder: Promise<Folder>): void;
  relabel(): void;
  /** Why the last data could not be opened. */
  alert: HTMLElement | false;
}

export function door({ open, relabel, alert }: Door): HTMLElement {
  const example = (name: Example): HTMLElement =>
    el(
      "button",
      { type: "button", class: "example", "data-example": name, onclick: () => open(exampleFolder(name)) },
      el("small", {}, say(`${name}Kind`)),
      el("strong", {}, say(name)),
      el("span", {}, say(`${name}About`)),
    );
  const recent = el("section", { class: "recent" });
  void fillRecent(recent);
  return el(
    "div",
    { class: "door" },
    el(
      "header",
      {},
      el("span", { class: "brand" }, say("title")),
      el("a", { href: "./games.html" }, say("games")),
      ...preferenceButtons(relabel),
    ),
    el(
      "main",
      {},
      el("h1", {}, say("headline")),
      el("p", { class: "about" }, say("about")),
      alert,
      dropZone(open),
      recent,
      el("h2", {}, say("examples")),
      el("div", { class: "examples" }, ...EXAMPLES.map(example)),
      el("p", { class: "aside" }, el("a", { href: "./licences.txt" }, say("licences"))),
    ),
  );
}

function dropZone(open: Door["open"]): HTMLElement {
  const picker = (id: string, webkitdirectory: boolean): HTMLInputElement => {
    const input = el("input", { type: "file", id, hidden: true, multiple: true, webkitdirectory });
    input.addEventListener("change", () => input.files?.length && open(pickedFolder(input.files)));
    return input;
  };
  const [folder, files] = [picker("folder", true), picker("files", false)];
  return el(
    "div",
    { class: "drop" },
    el("strong", {}, say("drop")),
    el("p", {}, say("dropKinds")),
    el(
      "div",
      { class: "actions" },
      el(
        "button",
        {
          type: "button",
          id: "choose",
          class: "primary",
          onclick: () => void chooseFolder(open, () => folder.click()),
        },
        say("pickFolder"),
      ),
      el("button", { type: "button", onclick: () => files.click() }, say("pickFiles")),
    ),
    el("p", { class: "aside" }, say("private")),
    folder,
    files,
  );
}

async function fillRecent(section: HTMLElement): Promise<void> {
  // Without storage there is no earlier work to show.
  const all = await listWork().catch(() => []);
  const row = ([id, work]: [string, Work]): HTMLElement => {
    const count = Object.keys(editsOf(work)).length;
    const remove = async (): Promise<void> => {
      if (count > 0 && !confirm(say("forgetAsk", { name: work.name, count }))) return;
      await forget(id);
      await fillRecent(section);
    };
    const when = new Date(work.opened).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
    return el(
      "li",
      {},
      el("a", { href: `#${id}` }, work.name),
      el("span", { class: "aside" }, count > 0 ? `${say("editCount", { count })} · ${when}` : when),
      el("button", { type: "button", class: "plain", onclick: () => void remove() }, say("forget")),
    );
  };
  fill(section, all.length > 0 && el("h2", {}, say("recent")), all.length > 0 && el("ul", {}, ...all.map(row)));
}
