import { el, fill } from "../../shared/dom.ts";
import { FEEL, type Layer, type Layers, VIEWING_AIDS } from "../play/layers.ts";
import { say } from "./words.ts";

/** Narrower than this, the open panel would cover the fight. */
const ROOMY = "(width >= 48em)";

/** A switch for each layer of feel, with a lamp that is lit while the layer is at work. */
export class FeelPanel {
  readonly element = el("details", { class: "feel", open: matchMedia(ROOMY).matches });
  private readonly lamps = new Map<Layer, HTMLElement>();

  constructor(
    private readonly layers: Layers,
    private readonly turn: (layer: Layer, isOn: boolean) => void,
  ) {}

  relabel(isRecorded: boolean): void {
    const row = (layer: Layer): HTMLElement => {
      const disabled = isRecorded && layer === "hitStop";
      const box = el("input", { type: "checkbox", checked: disabled || this.layers[layer], disabled });
      const lamp = el("i", { "data-lamp": layer });
      box.addEventListener("change", () => this.turn(layer, box.checked));
      this.lamps.set(layer, lamp);
      return el("label", { title: disabled && say("hitStopIsARule") }, box, say(layer), lamp);
    };
    fill(this.element, el("summary", {}, say("feel")), ...FEEL.map(row), el("hr"), ...VIEWING_AIDS.map(row));
  }

  light(atWork: Partial<Layers>): void {
    for (const [layer, lamp] of this.lamps) lamp.classList.toggle("lit", atWork[layer] === true);
  }
}
