import type { Entrant, Side } from "sonmat";
import { el, setMeter } from "../../shared/dom.ts";
import { label } from "../../shared/words.ts";
import type { Session } from "../session.ts";
import type { Layer } from "../ui/overlays.ts";
import { elementTags, gaugeRow } from "../ui/parts.ts";

/** A fighter as the screen shows it, which lags behind the battle while animations play. */
export interface ShownFighter extends Entrant {
  side: Side;
  statuses: Set<string>;
}

const READING_TIME = 850;

/** Each side's plate, and the message beneath them. */
export class Hud {
  /** Whether anyone has had a turn. */
  hasBegun = false;
  private readonly active: Partial<Record<Side, ShownFighter>> = {};
  private readonly layer: Layer;
  private message = (): string => "";

  constructor(
    private readonly session: Session,
    private readonly fighters: ShownFighter[],
  ) {
    this.layer = session.context.overlays.show(() => this.draw());
  }

  isActive(fighter: ShownFighter): boolean {
    return this.active[fighter.side] === fighter;
  }

  setActive(fighter: ShownFighter): void {
    this.active[fighter.side] = fighter;
    this.redraw();
  }

  /** Changes the existing bar, so that it drains. A redraw would make it jump. */
  setHealth(fighter: ShownFighter, value: number): void {
    fighter.hp = { ...fighter.hp, value };
    const row = this.session.context.screen.querySelector(`.plate.${fighter.side} .gauge`);
    const bar = row?.querySelector<HTMLElement>(".meter");
    if (!bar || !this.isActive(fighter)) return;
    setMeter(bar, value, fighter.hp.max);
    row?.lastChild?.replaceWith(gaugeRow("hp", fighter.hp).lastChild ?? "");
  }

  /** Stays long enough to be read, or until a key is pressed. */
  async say(message: () => string): Promise<void> {
    const { pad, battleScene } = this.session.context;
    this.message = message;
    this.redraw();
    let unlisten = (): void => {};
    const pressed = new Promise<void>((go) => {
      unlisten = pad.listen((press) => press === "ok" && go());
    });
    await Promise.race([pressed, battleScene.wait(READING_TIME)]);
    unlisten();
  }

  redraw(): void {
    this.layer.redraw();
  }

  close(): void {
    this.layer.close();
  }

  private draw(): HTMLElement {
    const plates = Object.values(this.active).map((fighter) => this.plate(fighter));
    return el("div", { class: "hud" }, ...plates, el("p", { class: "window message", role: "log" }, this.message()));
  }

  private plate({ species, level, side, hp, statuses }: ShownFighter): HTMLElement {
    const { catalog } = this.session.context;
    const team = this.fighters.filter((own) => own.side === side);
    const pips = team.length > 1 ? team.map((own) => el("i", { class: own.hp.value > 0 ? "pip" : "pip down" })) : [];
    const held = [...statuses].map((id) => el("span", { class: "tag" }, label(catalog.statuses[id], id)));
    return el(
      "div",
      { class: `window plate ${side}` },
      el("div", { class: "row" }, el("strong", {}, this.session.speciesName(species)), `Lv ${level}`),
      gaugeRow("hp", hp),
      el(
        "div",
        { class: "row" },
        el("span", { class: "tags" }, elementTags(catalog, catalog.units[species]?.elements ?? []), ...held),
        el("span", { class: "tags" }, ...pips),
      ),
    );
  }
}
