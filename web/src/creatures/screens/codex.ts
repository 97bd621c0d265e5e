import { el, fill } from "../../shared/dom.ts";
import { label } from "../../shared/words.ts";
import type { Session } from "../session.ts";
import { elementTags, page, portrait } from "../ui/parts.ts";
import { say } from "../words.ts";

export async function codex({ campaign, context: { catalog, overlays } }: Session): Promise<void> {
  await overlays.ask<null>((controls) => {
    const { seen, caught } = campaign.journal();
    const about = el("aside", {});
    const cell = ([id, unit]: [string, (typeof catalog.units)[string]], place: number): HTMLElement => {
      const state = caught.includes(id) ? "caught" : seen.includes(id) ? "seen" : "unseen";
      const name = `${String(place + 1).padStart(3, "0")} ${state === "unseen" ? "???" : label(unit.name)}`;
      const describe = (): void =>
        fill(
          about,
          portrait(id, `large ${state}`),
          el("strong", {}, name),
          state !== "unseen" && elementTags(catalog, unit.elements),
          el("small", {}, state === "caught" ? label(unit.notes) : say(state)),
        );
      const button = controls.button(id, describe, portrait(id, state));
      button.setAttribute("aria-label", name);
      button.addEventListener("focus", describe);
      return button;
    };
    const all = Object.entries(catalog.units);
    const tally = el("small", {}, say("tally", { seen: seen.length, caught: caught.length, all: all.length }));
    const body = el("div", { class: "body" }, el("div", { class: "grid" }, ...all.map(cell)), about);
    return page("codex", controls, [say("codex"), tally], body);
  }, null);
}
