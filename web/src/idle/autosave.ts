import type { Campaign, Diagnostic, Pack, Saves } from "sonmat";
import { faultsOf } from "../shared/faults.ts";
import { readSetting, savesOf, writeSetting } from "../shared/storage.ts";

const SLOT = "autosave";

/** What the player has asked the hunt to do. It is no part of a campaign. */
export interface Plan {
  area: string | null;
  rests: boolean;
}

/** A pack's one slot, and the plan that goes with it. */
export class Autosave {
  /** Why the latest write failed, if it did. */
  faults: Diagnostic[] = [];
  private readonly saves: Saves;

  constructor(
    private readonly pack: Pack,
    private readonly id: string,
  ) {
    this.saves = savesOf(id);
  }

  /** Null if nothing has been saved. It throws if the save cannot be read. */
  resume(from: "read" | "readBackup"): Campaign | null {
    if (from === "read" && !this.saves.slots().includes(SLOT)) return null;
    const save = this.saves[from](SLOT);
    try {
      return this.pack.resume(save);
    } finally {
      save.free();
    }
  }

  write(campaign: Campaign, { area, rests }: Plan): void {
    try {
      const save = campaign.save(Math.floor(Date.now() / 1000));
      try {
        this.saves.write(SLOT, save);
      } finally {
        save.free();
      }
      this.faults = [];
    } catch (error) {
      this.faults = faultsOf(error);
    }
    writeSetting(`${this.id}/area`, area ?? "");
    writeSetting(`${this.id}/rests`, String(rests));
  }

  plan(): Plan {
    const saved = readSetting(`${this.id}/area`);
    const area = this.pack.content().encounters.find((row) => row.area === saved)?.area ?? null;
    return { area, rests: readSetting(`${this.id}/rests`) !== "false" };
  }
}
