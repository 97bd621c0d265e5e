import { prefersReducedMotion } from "../../shared/game.ts";
import { readSetting, writeSetting } from "../../shared/settings.ts";

export const FEEL = ["combo", "shake", "trails", "ghosts", "hitStop", "sparks", "numbers", "sound"] as const;
export const AIDS = ["slow", "shapes"] as const;

export type Layer = (typeof FEEL)[number] | (typeof AIDS)[number];
export type Layers = Record<Layer, boolean>;

const RESTLESS: Layer[] = ["shake", "ghosts", "sparks"];

/** The player's own choices outrank the system's wish for less motion. */
export function savedLayers(): Layers {
  const off: Layer[] = [...AIDS, ...(prefersReducedMotion() ? RESTLESS : [])];
  const isOn = (layer: Layer): boolean => (readSetting(`arena/${layer}`) ?? String(!off.includes(layer))) === "true";
  return Object.fromEntries([...FEEL, ...AIDS].map((layer) => [layer, isOn(layer)])) as Layers;
}

export function saveLayer(layer: Layer, isOn: boolean): void {
  writeSetting(`arena/${layer}`, String(isOn));
}
