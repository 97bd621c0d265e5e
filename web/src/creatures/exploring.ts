// The game's loop: walk, talk and fight, until the player leaves for the title.

import { el } from "../shared/dom.ts";
import { faultList, faultsOf } from "../shared/faults.ts";
import { label } from "../shared/words.ts";
import { chooseOrder } from "./battle/commands.ts";
import { BattlePlay } from "./battle/play.ts";
import { menu } from "./screens/menu.ts";
import type { Session } from "./session.ts";
import type { Pad, Press } from "./ui/pad.ts";
import { page } from "./ui/parts.ts";
import { say } from "./words.ts";

export async function explore(session: Session): Promise<void> {
  const { campaign, setting } = session;
  const { world, overlays, pad, screen } = setting;
  const presses = new Presses(pad);
  const { position } = campaign.journal();
  if (position) world.enter(setting.content, position);
  const signs = overlays.show(() => drawSigns(session, () => presses.hear("back")));
  await warn(session);
  if (campaign.view()) session.battle = await BattlePlay.open(session, campaign.fighters(), campaign.opponent(), true);

  for (let hasLeft = false; !hasLeft; ) {
    signs.redraw();
    if (campaign.view()) {
      await session.order(await chooseOrder(session));
      presses.forget();
      continue;
    }
    screen.dataset.waiting = JSON.stringify(campaign.journal().position);
    const press = await presses.next();
    delete screen.dataset.waiting;
    if (press === "back") {
      world.scene.pause();
      hasLeft = await menu(session);
      world.scene.resume();
    } else {
      await session.order(press === "ok" ? { do: "interact" } : { do: "step", direction: press });
    }
  }
  signs.close();
  presses.stop();
  campaign.free();
}

/** Keeps one press that comes during a step, so that a quick tap is not lost. */
class Presses {
  private kept: Press | undefined;
  private wake = (): void => {};
  readonly stop: () => void;

  constructor(private readonly pad: Pad) {
    this.stop = pad.listen((press, isRepeat) => isRepeat || this.hear(press));
  }

  hear(press: Press): void {
    this.kept = press;
    this.wake();
  }

  forget(): void {
    this.kept = undefined;
  }

  async next(): Promise<Press> {
    const press = this.kept ?? this.pad.direction();
    this.forget();
    if (press) return press;
    await new Promise<void>((resolve) => {
      this.wake = resolve;
    });
    return this.next();
  }
}

/** The map's name, the quest at hand, and a failed autosave. */
function drawSigns({ campaign, setting, saveFailure, battle }: Session, openMenu: () => void): HTMLElement {
  const { position, active_quests } = campaign.journal();
  const quest = Object.entries(setting.content.quests).find(([id]) => id in active_quests)?.[1];
  const failure = saveFailure !== null && `${say("autosaveFailed")} ${faultsOf(saveFailure)[0]?.message}`;
  return el(
    "div",
    { class: "signs" },
    !battle &&
      el(
        "div",
        { class: "window place" },
        label(setting.content.maps[position?.map ?? ""]?.name),
        quest && el("small", {}, label(quest.description)),
      ),
    !battle && el("button", { type: "button", class: "window", tabindex: -1, onclick: openMenu }, say("menu")),
    failure && el("p", { class: "window alarm", role: "alert" }, failure),
  );
}

async function warn({ campaign, setting }: Session): Promise<void> {
  const warnings = campaign.warnings();
  if (warnings.length === 0) return;
  await setting.overlays.ask<null>((controls) => page("", controls, [say("saveWarnings")], faultList(warnings)), null);
}
