import "./idle.css";
import type { Campaign } from "sonmat";
import { Screens } from "../fight-view/screens.ts";
import { Autosave, type Source } from "../shared/autosave.ts";
import { el, guardDoubleClicks } from "../shared/dom.ts";
import { newSeed, type Start } from "../shared/game.ts";
import { type KeptGame, KeptGames } from "../shared/kept-games.ts";
import { readSlot, savesOf } from "../shared/storage.ts";
import { heroChoice } from "./hero-choice.ts";
import { HuntScreen } from "./hunt.ts";
import { type Plan, readPlan, writePlan } from "./plan.ts";

const SLOT = "autosave";

/** An auto-battler, for a real-time campaign with no maps. */
export const start: Start = ({ pack, id, root }) => {
  const frame = root.appendChild(el("div", { class: "show idle" }));
  guardDoubleClicks(frame);
  const [screens, saves, kept] = [new Screens(frame), savesOf(id), new KeptGames(id)];

  const hunt = (campaign: Campaign, source: Source, plan: Plan): Autosave => {
    const autosave = new Autosave(id, SLOT, campaign, source);
    let written: Plan | undefined;
    const save = (): void => {
      autosave.write();
      // The plan is written only when it changes. Otherwise a tab that is merely open would undo another tab's change.
      if (autosave.isOvertaken || (written?.area === plan.area && written.rests === plan.rests)) return;
      writePlan(id, plan);
      written = { ...plan };
    };
    const host = { autosave, save, newGame: () => choose(), loadNewer: () => resume()?.claim() };
    screens.open((view) => new HuntScreen(view, pack, campaign, plan, host));
    return autosave;
  };
  const atCamp = (campaign: Campaign, source: Source): void => void hunt(campaign, source, { area: null, rests: true });
  /** The autosave, or its backup if it cannot be read. */
  const resume = (): Autosave | undefined => {
    const { save, failure } = readSlot(saves, SLOT);
    try {
      if (!save) return void choose(failure);
      return hunt(pack.resume(save), failure === undefined ? { autosave: save } : "elsewhere", readPlan(pack, id));
    } catch (error) {
      return void choose(error);
    }
  };
  const resumeKept = ({ number, save }: KeptGame): void => {
    try {
      atCamp(pack.resume(save), { kept: number });
    } catch (error) {
      choose(error);
    }
  };
  const choose = (failure?: unknown): void => {
    const held = readSlot(saves, SLOT);
    const title = held.failure === undefined ? "goOn" : "backup";
    screens.open((view) =>
      heroChoice(view, pack, {
        begin: (name, starter) => atCamp(pack.campaign(name, starter, newSeed()), "elsewhere"),
        resume: held.save && { title, go: resume },
        failure: failure ?? held.failure,
        kept,
        resumeKept,
      }),
    );
  };

  // Whether to go back to the backup is the player's choice.
  if (readSlot(saves, SLOT).failure === undefined) resume();
  else choose();
  return screens;
};
