import { el } from "../../shared/dom.ts";
import { saySaves } from "../../shared/save-words.ts";
import { AUTOSAVE, exportSave, type Opened, openSlot } from "../saves.ts";
import type { Session } from "../session.ts";
import { say } from "../words.ts";

/** Tells the player that another tab has saved. Gives that tab's game, or null for the title. */
export async function overtaken({ context, campaign }: Session): Promise<Opened | null> {
  const goesOn = await context.overlays.ask<boolean>(({ button, done }) =>
    el(
      "section",
      { class: "window centred overtaken", role: "alert" },
      el("p", {}, saySaves("overtaken")),
      button("newer", () => done(true), saySaves("loadNewer")),
      button("export", () => exportSave(campaign), say("exportThis")),
      button("title", () => done(false), say("toTitle")),
    ),
  );
  try {
    return goesOn ? openSlot(context, AUTOSAVE) : null;
  } catch {
    // The title's list of saves says what is wrong with it.
    return null;
  }
}
