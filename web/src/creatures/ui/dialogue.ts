import { el } from "../../shared/dom.ts";
import { image } from "../assets.ts";
import type { Overlays } from "./overlays.ts";

export interface Speaker {
  name: () => string;
  face: string | null;
}

/** One page of text, until the player goes on. */
export async function tell(overlays: Overlays, text: () => string, speaker?: Speaker): Promise<void> {
  await overlays.ask<null>(({ button, done }) => {
    const face = speaker?.face ? el("img", { src: image("faces", speaker.face), alt: "" }) : false;
    const words = el("span", {}, speaker && el("strong", {}, speaker.name()), text());
    const box = button("next", () => done(null), face, words);
    box.className = "window dialogue";
    box.dataset.repeats = "";
    return box;
  }, null);
}
