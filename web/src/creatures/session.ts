import type { Campaign, Catalog, Content, Creature, News, Order } from "sonmat";
import { Autosave } from "../shared/autosave.ts";
import type { Launch } from "../shared/game.ts";
import { readSetting } from "../shared/settings.ts";
import { label } from "../shared/words.ts";
import type { BattlePresenter } from "./battle/play.ts";
import { present } from "./presenting.ts";
import { AUTOSAVE, type Opened } from "./saves.ts";
import type { Scenes } from "./stage.ts";
import { tell } from "./ui/dialogue.ts";
import type { Overlays } from "./ui/overlays.ts";
import type { Pad } from "./ui/pad.ts";
import { refusalText } from "./words.ts";

/** What the title screen and every session share. */
export interface Context extends Scenes {
  launch: Launch;
  catalog: Catalog;
  content: Content;
  pad: Pad;
  overlays: Overlays;
  screen: HTMLElement;
}

export const isDebugging = (): boolean => new URLSearchParams(location.search).has("debug");
export const isFast = (): boolean => readSetting("creatures-pace") === "fast";

/** Ends a session, through every window that is open, once another tab has saved a newer game. */
export class Overtaken extends Error {}

/** One campaign on the screen. Windows read it each time they draw, and change it only by orders. */
export class Session {
  /** The battle as far as it has been shown, which lags behind the campaign. */
  battle: BattlePresenter | null = null;
  readonly campaign: Campaign;
  readonly autosave: Autosave;
  /** The species of each creature whose evolution has yet to be shown. */
  readonly unevolved = new Map<number, string>();

  constructor(
    readonly context: Context,
    { campaign, source }: Opened,
  ) {
    this.campaign = campaign;
    this.autosave = new Autosave(context.launch.id, AUTOSAVE, campaign, source);
    campaign.allowDebug(isDebugging());
    this.setPace(isFast());
  }

  setPace(isFast: boolean): void {
    for (const scene of [this.context.world, this.context.battleScene]) scene.pace = isFast ? 0.3 : 1;
  }

  /** Throws `Overtaken` rather than replace a newer game. */
  save(): void {
    this.autosave.write();
    if (this.autosave.isOvertaken) throw new Overtaken();
  }

  /** Sends an order and shows what came of it, or why it was refused. `shown` picks the news to show. */
  async order(order: Order, shown = (news: News[]): News[] => news): Promise<void> {
    const { news, refused } = this.campaign.order(order);
    // Before the animations, so that closing the tab during them loses nothing.
    this.save();
    if (refused !== null && refused !== "nobody-there") await this.tell(() => refusalText(refused));
    await present(this, shown(news));
  }

  tell(text: () => string): Promise<void> {
    return tell(this.context.overlays, text);
  }

  creature(id: number): Creature | undefined {
    const { party, collection } = this.campaign.journal();
    return [...party, ...collection].find((creature) => creature.id === id);
  }

  /** What a creature is called, as far as the news has been shown. */
  shownName(id: number): string {
    return this.speciesName(this.unevolved.get(id) ?? this.creature(id)?.species);
  }

  speciesName(id = ""): string {
    return label(this.context.catalog.units[id]?.name, id);
  }

  itemName(id: string): string {
    return label(this.context.content.items[id]?.name, id);
  }
}
