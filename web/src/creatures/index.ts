import "./creatures.css";
import "./battle/battle.css";
import "./screens/screens.css";
import "./ui/touch-pad.css";
import { el, fill, guardDoubleClicks } from "../shared/dom.ts";
import { faultList, faultsOf } from "../shared/faults.ts";
import type { Start } from "../shared/game.ts";
import { explore } from "./exploring.ts";
import type { Opened } from "./saves.ts";
import { title } from "./screens/title.ts";
import { Session } from "./session.ts";
import { openStage } from "./stage.ts";
import { Overlays } from "./ui/overlays.ts";
import { Pad } from "./ui/pad.ts";
import { touchPad } from "./ui/touch-pad.ts";
import { say } from "./words.ts";

export const start: Start = (launch) => {
  const [canvas, layers] = [el("div", { class: "canvas" }), el("div", { class: "layers" })];
  const screen = el("div", { class: "console" }, canvas, layers);
  const hint = el("p", { class: "hint quiet" }, say("keys"));
  const pad = new Pad();
  const buttons = el("div", { class: "touch-pad" }, ...touchPad(pad));
  launch.root.append(el("div", { class: "creatures" }, el("div", { class: "bezel" }, screen), hint, buttons));
  guardDoubleClicks(layers);

  const overlays = new Overlays(layers, pad);
  const [catalog, content] = [launch.pack.catalog(), launch.pack.content()];
  const { game, ready } = openStage(canvas, content, launch.files);

  const play = async (): Promise<void> => {
    const context = { launch, catalog, content, pad, overlays, screen, ...(await ready) };
    let next: Opened | null = null;
    for (;;) next = await explore(new Session(context, next ?? (await title(context))));
  };
  play().catch((error: unknown) => {
    overlays.show(() => el("section", { class: "window page" }, say("broken"), faultList(faultsOf(error))));
  });

  return {
    relabel() {
      hint.textContent = say("keys");
      fill(buttons, ...touchPad(pad));
      overlays.redraw();
    },
    stop() {
      pad.stop();
      game.destroy(true);
    },
  };
};
