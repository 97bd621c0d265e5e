import type { Campaign, Catalog, Content, Creature, Order } from "sonmat";
import type { Launch } from "../shared/game.ts";
import { readSetting } from "../shared/storage.ts";
import { label } from "../shared/words.ts";
import type { BattlePlay } from "./battle/play.ts";
import { present } from "./presenting.ts";
import type { Scenes } from "./stage.ts";
import { tell } from "./ui/dialogue.ts";
import type { Overlays } from "./ui/overlays.ts";
import type { Pad } from "./ui/pad.ts";
import { refusalText } from "./words.ts";

/** What there is before a game has begun. */
export interface Setting extends Scenes {
  launch: Launch;
  catalog: Catalog;
  content: Content;
  pad: Pad;
  overlays: Overlays;
  screen: HTMLElement;
}

export const isDebugging = (): boolean => new URLSearchParams(location.search).has("debug");
export const isFast = (): boolean => readSetting("creatures-pace") === "fast";

/** One campaign on the screen. Windows read it afresh, and change it only by orders. */
export class Session {
  /** The battle as far as it has been shown, which lags behind the campaign. */
  battle: BattlePlay | null = null;
  /** Why the latest autosave failed. */
  saveFailure: unknown = null;

  constructor(
    readonly setting: Setting,
    readonly campaign: Campaign,
  ) {
    campaign.allowDebug(isDebugging());
    this.setPace(isFast());
  }

  setPace(isFast: boolean): void {
    for (const scene of [this.setting.world, this.setting.arena]) scene.pace = isFast ? 0.3 : 1;
  }

  /** Sends an order and shows what came of it, or why it was refused. */
  async order(order: Order): Promise<boolean> {
    const { news, refused } = this.campaign.order(order);
    if (refused !== null && refused !== "nobody-there") await this.tell(() => refusalText(refused));
    await present(this, news);
    return refused === null;
  }

  tell(text: () => string): Promise<void> {
    return tell(this.setting.overlays, text);
  }

  creature(id: number): Creature | undefined {
    const { party, collection } = this.campaign.journal();
    return [...party, ...collection].find((creature) => creature.id === id);
  }

  speciesName(id = ""): string {
    return label(this.setting.catalog.units[id]?.name, id);
  }

  itemName(id: string): string {
    return label(this.setting.content.items[id]?.name, id);
  }
}
