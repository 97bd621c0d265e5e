// The game's loop: walk, talk and fight, until the player leaves for the title.

import { el } from "../shared/dom.ts";
import { failureText, troubleText } from "../shared/save-words.ts";
import { label } from "../shared/words.ts";
import { chooseOrder } from "./battle/commands.ts";
import { BattlePresenter } from "./battle/play.ts";
import { present } from "./presenting.ts";
import type { Opened } from "./saves.ts";
import { menu } from "./screens/menu.ts";
import { overtaken } from "./screens/overtaken.ts";
import { Overtaken, type Session } from "./session.ts";
import type { Layer } from "./ui/overlays.ts";
import { page } from "./ui/parts.ts";
import { Presses } from "./ui/presses.ts";
import { say } from "./words.ts";

/** Plays a session to its end. Returns another tab's newer game to play next, or null for the title screen. */
export async function explore(session: Session): Promise<Opened | null> {
  const { campaign, context } = session;
  const presses = new Presses(context.pad);
  const { position } = campaign.journal();
  if (position) context.world.enter(context.content, position);
  const signs = context.overlays.show(() => drawSigns(session, () => presses.hear("back")));
  try {
    await play(session, presses, signs);
    return null;
  } catch (error) {
    if (!(error instanceof Overtaken)) throw error;
    await session.battle?.close();
    return await overtaken(session);
  } finally {
    signs.close();
    presses.stop();
    campaign.free();
  }
}

async function play(session: Session, presses: Presses, signs: Layer): Promise<void> {
  const { campaign } = session;
  const { world, screen } = session.context;
  session.save();
  await warn(session);
  await present(session, campaign.opening());
  if (campaign.view())
    session.battle = await BattlePresenter.open(session, campaign.fighters(), campaign.opponent(), true);

  for (let hasLeft = false; !hasLeft; ) {
    signs.redraw();
    if (campaign.view()) {
      await session.order(await chooseOrder(session));
      presses.forget();
      continue;
    }
    // The tests read this, to know that the game waits for a key, and where the player stands.
    screen.dataset.waiting = JSON.stringify(campaign.journal().position);
    const press = await presses.next();
    delete screen.dataset.waiting;
    if (press === "back") {
      // So that a tab that has been overtaken says so, rather than show an old party and bag.
      session.save();
      world.scene.pause();
      hasLeft = await menu(session).finally(() => world.scene.resume());
    } else {
      await session.order(press === "ok" ? { do: "interact" } : { do: "step", direction: press });
    }
  }
}

/** The map's name, the quest at hand, and a failed autosave. */
function drawSigns({ campaign, context, autosave, battle }: Session, openMenu: () => void): HTMLElement {
  const { position, active_quests } = campaign.journal();
  const quest = Object.entries(context.content.quests).find(([id]) => id in active_quests)?.[1];
  const failure = autosave.failure !== null && say("autosaveFailed", { why: failureText(autosave.failure) });
  return el(
    "div",
    { class: "signs" },
    !battle &&
      el(
        "div",
        { class: "window place" },
        label(context.content.maps[position?.map ?? ""]?.name),
        quest && el("small", {}, label(quest.description)),
      ),
    !battle && el("button", { type: "button", class: "window", tabindex: -1, onclick: openMenu }, say("menu")),
    failure && el("p", { class: "window alarm", role: "alert" }, failure),
  );
}

async function warn({ campaign, context }: Session): Promise<void> {
  const warnings = campaign.warnings();
  if (warnings.length === 0) return;
  const list = (): HTMLElement =>
    el("div", { class: "rows" }, ...warnings.map((own) => el("div", {}, troubleText(own))));
  await context.overlays.ask<null>((controls) => page("", controls, [say("saveWarnings")], list()), null);
}
