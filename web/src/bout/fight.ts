import type { Battle, BattleEvent, BattleView, Command, Diagnostic, Pack } from "sonmat";
import { button } from "../fight-view/controls.ts";
import { Log } from "../fight-view/log.ts";
import type { Names } from "../fight-view/names.ts";
import { Narrator } from "../fight-view/narration.ts";
import { patch } from "../fight-view/patch.ts";
import { Ring } from "../fight-view/ring.ts";
import { TICK_SECONDS, Ticker } from "../fight-view/ticker.ts";
import { refusal } from "../fight-view/words.ts";
import type { EventOf } from "../shared/battle.ts";
import { el, fill } from "../shared/dom.ts";
import { faultList, faultsOf } from "../shared/faults.ts";
import type { Running } from "../shared/game.ts";
import { Commands } from "./commands.ts";
import type { Match } from "./matchmaking.ts";
import { result } from "./result.ts";
import { say } from "./words.ts";

/** More fighters than any side has, so the player commands all of them. */
const WHOLE_SIDE = 2 ** 16;
/** Skipping takes only this long between two draws, so that a very long fight leaves the page usable. */
const SKIPPING_MILLISECONDS = 100;

/** A fight that is watched or played, and then its result. */
export class FightScreen implements Running {
  private readonly ring = new Ring();
  private readonly log = new Log(Number.POSITIVE_INFINITY);
  private readonly desk = el("div", { class: "desk" });
  private readonly narrator: Narrator;
  private readonly ticker = new Ticker(
    () => this.attempt(() => this.step()),
    () => this.draw(),
  );
  private battle: Battle | null = null;
  private commands: Commands | null = null;
  private ending: EventOf<"end"> | null = null;
  private faults: Diagnostic[] = [];
  private isSkipping = false;
  private skipsUntil: number | null = null;

  constructor(
    view: HTMLElement,
    pack: Pack,
    private readonly names: Names,
    private readonly match: Match,
    private readonly leave: Record<"again" | "back", () => void>,
  ) {
    this.narrator = new Narrator(names);
    this.ring.setScene(names.catalog.name ?? "");
    view.className = "fight";
    fill(view, this.ring.element, this.desk, this.log.element);
    this.attempt(() => {
      const hosted = match.isPlayed ? (names.catalog.has_turns ? WHOLE_SIDE : 1) : 0;
      this.battle = pack.battle({ a: match.a, b: match.b, seed: match.seed, hosted });
      this.take(this.battle.advance(0));
      if (match.isPlayed) this.commands = new Commands(this.battle, names, (command) => this.send(command));
    });
    this.draw();
  }

  /** A fault in the pack, such as a division by zero, may show only in the middle of a fight. */
  private attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.faults = faultsOf(error);
      this.ticker.stop();
    }
  }

  private step(): void {
    if (this.isSkipping) {
      this.skipsUntil ??= performance.now() + SKIPPING_MILLISECONDS;
      while (!this.ending && performance.now() < this.skipsUntil) this.take(this.battle?.advance(1) ?? []);
    } else this.take(this.battle?.advance(TICK_SECONDS) ?? []);
  }

  private send(command: Command): void {
    this.attempt(() => {
      const { events = [], refused = null } = this.battle?.command(command) ?? {};
      if (refused) this.log.add({ tone: "quiet", text: () => refusal(refused) });
      this.take(events);
    });
    this.draw();
  }

  private take(events: BattleEvent[]): void {
    for (const event of events) {
      this.log.add(this.narrator.lineFor(event));
      if (!this.isSkipping || event.kind === "fall") this.ring.play(event);
      if (event.kind === "end") this.ending = event;
    }
    // Many steps may pass between two draws, and the ring plays only the events of those who are in it.
    if (events.some(({ kind }) => kind === "enter" || kind === "switch")) this.showUnits(this.battle?.view());
    if (this.ending) this.ticker.stop();
  }

  private showUnits(view: BattleView | undefined): void {
    this.ring.show(view?.units.filter((unit) => !unit.is_benched) ?? [], this.names);
  }

  private draw(): void {
    this.skipsUntil = null;
    const view = this.battle?.view();
    const isUnderWay = !this.ending && this.faults.length === 0;
    const skip = (): void => {
      this.isSkipping = true;
    };
    const time = this.names.catalog.has_turns
      ? say("round", { count: view?.round ?? 0 })
      : say("seconds", { count: (view?.now ?? 0).toFixed(1) });
    this.showUnits(view);
    patch(
      this.desk,
      el(
        "div",
        { class: "row" },
        el("span", { class: "wide quiet" }, `${time} · ${say("seed")} ${this.match.seed}`),
        ...(isUnderWay ? this.ticker.speedButtons() : [button("again", this.leave.again, {}, say("again"))]),
        isUnderWay && !this.match.isPlayed && button("skip", skip, {}, say("skip")),
        button("back", this.leave.back, {}, say("back")),
      ),
      ...(isUnderWay && view && this.commands ? this.commands.rows(view) : []),
      this.ending && this.battle && result(this.ending, this.battle.digest(), this.match, this.names),
      this.faults.length > 0 && faultList(this.faults),
    );
  }

  relabel(): void {
    this.log.relabel();
    this.draw();
  }

  stop(): void {
    this.ticker.stop();
    this.battle?.free();
    this.battle = null;
  }
}
