import type { Pack } from "sonmat";
import { readSetting, writeSetting } from "../shared/settings.ts";

/** What the player has asked the hunt to do. A campaign's save does not have it, so it is stored as settings. */
export interface Plan {
  area: string | null;
  rests: boolean;
}

export function readPlan(pack: Pack, id: string): Plan {
  const saved = readSetting(`${id}/area`);
  const area = pack.content().encounters.find((row) => row.area === saved)?.area ?? null;
  return { area, rests: readSetting(`${id}/rests`) !== "false" };
}

export function writePlan(id: string, { area, rests }: Plan): void {
  writeSetting(`${id}/area`, area ?? "");
  writeSetting(`${id}/rests`, String(rests));
}
