// From the title to a campaign: a new one, or that of a save.

import { el } from "../../shared/dom.ts";
import { newSeed } from "../../shared/game.ts";
import { label } from "../../shared/words.ts";
import { image } from "../assets.ts";
import { hasAutosave, hasSaves, type Opened } from "../saves.ts";
import type { Context } from "../session.ts";
import { elementTags, portrait } from "../ui/parts.ts";
import { say } from "../words.ts";
import { loadSlot } from "./slots.ts";

export async function title(context: Context): Promise<Opened> {
  const { overlays, catalog, content } = context;
  const terrain = Object.values(content.maps)[0]?.terrain ?? null;
  const layer = (role: "backdrops" | "grounds"): HTMLElement =>
    el("img", { class: "scenery", src: image(role, terrain), alt: "" });
  const scenery = overlays.show(() => el("div", { class: "dimmed" }, layer("backdrops"), layer("grounds")));
  const opened = await overlays.ask<Opened>(({ button, done }) => {
    const way = (key: "newGame" | "continue", open: (context: Context) => Promise<Opened | null>): HTMLElement =>
      button(key, () => open(context).then((own) => own && done(own)), say(key));
    const ways = [way("newGame", newGame), way("continue", loadSlot)];
    return el(
      "section",
      { class: "title" },
      el("h1", {}, label({ default: catalog.name ?? "", korean: catalog.name_ko })),
      el("div", {}, ...catalog.starters.map((id) => portrait(id, "large"))),
      el("div", { class: "window list" }, ...(hasSaves(context) ? ways.reverse() : ways)),
    );
  });
  scenery.close();
  return opened;
}

async function newGame(context: Context): Promise<Opened | null> {
  const name = await askName(context);
  const starter = name === null ? null : await askStarter(context);
  if (name === null || starter === null) return null;
  return { campaign: context.launch.pack.campaign(name, starter, newSeed()), source: "elsewhere" };
}

function askName(context: Context): Promise<string | null> {
  const input = el("input", { type: "text", maxlength: 12, "data-key": "name", autocomplete: "off" });
  return context.overlays.ask<string | null>(({ button, done }) => {
    const accept = (): void => done(input.value.trim() || say("defaultName"));
    const onsubmit = (event: Event): void => {
      event.preventDefault();
      accept();
    };
    input.placeholder = say("defaultName");
    const face = el("img", { class: "portrait large", src: image("faces", "player"), alt: "" });
    const field = el("label", {}, el("h2", {}, say("askName")), input);
    const note = hasAutosave(context) && el("small", {}, say("oldGameKept"));
    return el("form", { class: "window centred", onsubmit }, face, field, button("ok", accept, say("ok")), note);
  }, null);
}

function askStarter({ overlays, catalog }: Context): Promise<string | null> {
  return overlays.ask<string | null>(({ button, done }) => {
    const card = (id: string): HTMLElement => {
      const { name, notes, elements = [] } = catalog.units[id] ?? {};
      const parts = [el("strong", {}, label(name)), elementTags(catalog, elements), el("small", {}, label(notes))];
      return button(id, () => done(id), portrait(id, "large"), ...parts);
    };
    const cards = el("div", { class: "starters" }, ...catalog.starters.map(card));
    return el("section", { class: "window page" }, el("h2", {}, say("askStarter")), cards);
  }, null);
}
