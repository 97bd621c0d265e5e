import { el } from "../../shared/dom.ts";
import { failureText } from "../../shared/save-words.ts";
import { writeSetting } from "../../shared/settings.ts";
import { isFast, type Session } from "../session.ts";
import { say } from "../words.ts";
import { bag } from "./bag.ts";
import { codex } from "./codex.ts";
import { party } from "./party.ts";
import { quests } from "./quests.ts";
import { saveSlot } from "./slots.ts";

const WINDOWS = { party, bag, codex, quests, save: saveSlot };

/** Gives whether the player leaves for the title. */
export function menu(session: Session): Promise<boolean> {
  let fast = isFast();
  const togglePace = (): void => {
    fast = !fast;
    writeSetting("creatures-pace", fast ? "fast" : "normal");
    session.setPace(fast);
  };
  /** If the autosave fails here for the first time, the player is warned and stays, to be able to export the game. */
  const canLeave = async (): Promise<boolean> => {
    const wasWarned = session.autosave.failure !== null;
    session.save();
    if (session.autosave.failure === null || wasWarned) return true;
    await session.tell(() => say("autosaveFailed", { why: failureText(session.autosave.failure) }));
    return false;
  };
  return session.context.overlays.ask<boolean>(({ button, done }) => {
    const { name, gold } = session.campaign.journal();
    const windows = Object.entries(WINDOWS) as [keyof typeof WINDOWS, (session: Session) => Promise<void>][];
    return el(
      "nav",
      { class: "window list menu" },
      el("p", {}, el("strong", {}, name), el("small", {}, say("gold", { gold }))),
      ...windows.map(([key, open]) => button(key, () => open(session), say(key))),
      button("pace", togglePace, say(fast ? "fast" : "normal")),
      button("title", async () => (await canLeave()) && done(true), say("toTitle")),
      button("close", () => done(false), say("close")),
    );
  }, false);
}
