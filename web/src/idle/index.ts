import "./idle.css";
import type { Campaign } from "sonmat";
import { Screens } from "../bout/show/screens.ts";
import { el } from "../shared/dom.ts";
import { faultsOf } from "../shared/faults.ts";
import { newSeed, type Start } from "../shared/game.ts";
import { Autosave, type Plan } from "./autosave.ts";
import { HuntScreen } from "./hunt.ts";
import { type Outset, outset } from "./outset.ts";

/** An auto-battler, for a real-time campaign with no maps. */
export const start: Start = ({ pack, id, root }) => {
  const screens = new Screens(root.appendChild(el("div", { class: "show idle" })));
  const autosave = new Autosave(pack, id);

  const hunt = (campaign: Campaign, plan: Plan): void => {
    const newGame = (): void => choose({ resume: { title: "goOn", go: () => resume("read") } });
    screens.open((view) => new HuntScreen(view, pack, campaign, plan, autosave, newGame));
  };
  const begin = (name: string, starter: string): void =>
    hunt(pack.campaign(name, starter, newSeed()), { area: null, rests: true });
  const choose = (saved: Omit<Outset, "begin">): void =>
    screens.open((view) => outset(view, pack, { begin, ...saved }));
  const resume = (from: "read" | "readBackup"): void => {
    try {
      const campaign = autosave.resume(from);
      if (campaign) hunt(campaign, autosave.plan());
      else choose({});
    } catch (error) {
      const backup = from === "read" ? ({ title: "backup", go: () => resume("readBackup") } as const) : undefined;
      choose({ faults: faultsOf(error), resume: backup });
    }
  };
  resume("read");
  return screens;
};
