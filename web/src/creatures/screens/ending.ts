import { el } from "../../shared/dom.ts";
import type { Session } from "../session.ts";
import { portrait } from "../ui/parts.ts";
import { say } from "../words.ts";

export async function ending({ campaign, context }: Session): Promise<void> {
  await context.overlays.ask<null>(({ button, done }) => {
    const { name, party, seen, caught } = campaign.journal();
    const all = Object.keys(context.catalog.units).length;
    return el(
      "section",
      { class: "window centred ending" },
      el("h2", {}, say("theEnd")),
      el("div", {}, ...party.map(({ species }) => portrait(species))),
      el("p", {}, say("thanks", { name })),
      el("small", {}, say("tally", { seen: seen.length, caught: caught.length, all })),
      button("ok", () => done(null), say("playOn")),
    );
  });
}
