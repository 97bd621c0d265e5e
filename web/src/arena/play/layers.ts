import { prefersReducedMotion } from "../../shared/game.ts";
import { readSetting, writeSetting } from "../../shared/settings.ts";

/** A layer is one effect that the player can turn on and off. */
export const FEEL = ["combo", "shake", "trails", "ghosts", "hitStop", "sparks", "numbers", "sound"] as const;
export const VIEWING_AIDS = ["slow", "shapes"] as const;

export type Layer = (typeof FEEL)[number] | (typeof VIEWING_AIDS)[number];
export type Layers = Record<Layer, boolean>;

const OFF_FOR_REDUCED_MOTION: Layer[] = ["shake", "ghosts", "sparks"];

/** A saved choice overrides the system's setting for reduced motion. */
export function savedLayers(): Layers {
  const off: Layer[] = [...VIEWING_AIDS, ...(prefersReducedMotion() ? OFF_FOR_REDUCED_MOTION : [])];
  const isOn = (layer: Layer): boolean => (readSetting(`arena/${layer}`) ?? String(!off.includes(layer))) === "true";
  return Object.fromEntries([...FEEL, ...VIEWING_AIDS].map((layer) => [layer, isOn(layer)])) as Layers;
}

export function saveLayer(layer: Layer, isOn: boolean): void {
  writeSetting(`arena/${layer}`, String(isOn));
}
