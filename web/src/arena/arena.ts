import type { Battle, BattleEvent, Catalog } from "sonmat";
import { el, fill } from "../shared/dom.ts";
import { faultsOf } from "../shared/faults.ts";
import { type Launch, newSeed, prefersReducedMotion, type Running } from "../shared/game.ts";
import { Picture } from "./draw/picture.ts";
import { type Frame, Screen } from "./draw/screen.ts";
import { Controls, type MenuAction } from "./play/controls.ts";
import { type Layer, savedLayers, saveLayer } from "./play/layers.ts";
import { firstLineup, type Lineup } from "./play/lineup.ts";
import { Match } from "./play/match.ts";
import { droppedRecording, playRecording, type RecordingFile, readRecording } from "./play/recordings.ts";
import { Rules } from "./play/rules.ts";
import { Sound } from "./play/sound.ts";
import { Steering } from "./play/steering.ts";
import { type Card, drawCard } from "./ui/cards.ts";
import { Hud } from "./ui/hud.ts";
import { FeelPanel } from "./ui/panel.ts";
import { SkillBar } from "./ui/skills.ts";
import { type Tools, toolbar } from "./ui/toolbar.ts";

const SLOW_MOTION = 0.25;
/** The seconds between the last blow and the card with the result, which would cover it. */
const VERDICT_DELAY = 0.7;

/** A match, with what shows and steers it. */
interface Scene {
  match: Match;
  picture: Picture;
  hud: Hud;
  steering: Steering;
}

/** Runs one match after another, and connects each to the input, the canvas and the sound. */
export class Arena implements Running {
  private readonly layers = savedLayers();
  private readonly sound = new Sound();
  private readonly listening = new AbortController();
  private readonly tools = el("div", { class: "tools" });
  private readonly field = el("div", { class: "field", tabindex: -1 });
  private readonly overlay = el("div");
  private readonly cards = el("div", { class: "notices" });
  private readonly panel = new FeelPanel(this.layers, (layer, isOn) => this.setLayer(layer, isOn));
  private readonly skills = new SkillBar((slot) => this.controls.press(slot));
  private readonly controls = new Controls(this.field, (choice) => this.menu(choice), this.listening.signal);
  private readonly catalog: Catalog;
  private readonly rules: Rules;
  private readonly lineup: Lineup;
  private readonly screen: Screen;
  private current: Scene | null = null;
  /** The player's own fight, which waits while a recording is shown. */
  private waiting: { scene: Scene | null; card: Card } | null = null;
  private recording: RecordingFile | null = null;
  private card: Card | null = null;
  private hasSounded = false;

  constructor(launch: Launch) {
    this.catalog = launch.pack.catalog();
    this.rules = new Rules(launch);
    this.lineup = firstLineup(this.catalog);
    const view = el("div", { class: "view" }, this.field, this.overlay, this.skills.element, this.cards);
    view.append(this.panel.element);
    const root = el("div", { class: "arena" }, this.tools, view);
    // After a click on a switch or a button, Space and the arrows belong to the fight again.
    root.addEventListener("click", ({ detail, target }) => {
      const isSwitch = target instanceof Element && target.closest(".feel, button");
      if (detail > 0 && isSwitch) requestAnimationFrame(() => this.field.focus());
    });
    root.addEventListener("drop", (event) => {
      const file = event.dataTransfer && droppedRecording(event.dataTransfer);
      if (!file) return;
      // Otherwise the page would take it for a pack, and end the game.
      event.stopPropagation();
      event.preventDefault();
      void this.open(file);
    });
    launch.root.append(root);
    this.screen = new Screen(this.field, (...frame) => this.attempt(() => this.frame(...frame)));
    const pauseLiveFight = (): void => {
      if (!this.card && !this.recording) this.menu("pause");
    };
    addEventListener("blur", pauseLiveFight, { signal: this.listening.signal });
    this.getReady();
    this.relabel();
  }

  relabel(): void {
    const tools: Tools = {
      choose: (side, contender) => {
        this.lineup[side] = contender;
        this.getReady();
      },
      restart: () => this.menu("restart"),
      pause: () => this.menu("pause"),
      open: (file) => void this.open(file),
    };
    fill(this.tools, ...toolbar(this.catalog, this.lineup, tools));
    this.panel.relabel(this.recording !== null);
    this.showCard(this.card);
  }

  stop(): void {
    this.listening.abort();
    this.screen.close();
    this.sound.close();
    this.current?.match.battle.free();
    this.waiting?.scene?.match.battle.free();
    this.rules.free();
  }

  private frame(...[seconds, easel, camera]: Parameters<Frame>): void {
    const intent = this.controls.read();
    if (!this.current || this.card?.kind === "failed") return;
    const { match, picture, hud, steering } = this.current;
    this.hasSounded = false;
    if (!this.card) steering.steer(intent);
    if (!this.card || this.card.kind === "over") match.advance(seconds * (this.layers.slow ? SLOW_MOTION : 1));
    const [drawn, combo] = [picture.draw(easel, camera), hud.show(this.layers.combo)];
    this.panel.light({ ...drawn, combo, sound: this.hasSounded, slow: this.layers.slow });
    this.skills.show(match, this.controls.usesGamepad);
    const { ending, view } = match;
    if (view.is_over && !this.card && match.now > view.now + VERDICT_DELAY) {
      const digest = match.isRecorded ? match.battle.digest() : null;
      this.showCard({ kind: "over", ending, seconds: ending?.t ?? view.now, bestCombo: hud.bestCombo, digest });
    }
  }

  private hear(event: BattleEvent): void {
    if (!this.current) return;
    this.current.picture.hear(event);
    this.current.hud.hear(event);
    if (this.layers.sound && this.sound.hear(event, this.current.match)) this.hasSounded = true;
  }

  /** Sets up a new match. It waits behind `card`, or starts at once if there is none. */
  private begin(card: Card | null): void {
    this.attempt(() => {
      const [battle, catalog] = this.recording ? playRecording(this.recording) : [this.liveBattle(), this.catalog];
      const match = new Match(battle, catalog, this.recording !== null, (event) => this.hear(event));
      const reducesMotion = prefersReducedMotion();
      const [picture, hud] = [new Picture(match, this.layers, reducesMotion), new Hud(match, reducesMotion)];
      this.setScene(
        { match, picture, hud, steering: new Steering(match, (shares) => this.screen.pointed(shares)) },
        card,
      );
    });
  }

  private setScene(scene: Scene | null, card: Card | null): void {
    this.current?.match.battle.free();
    this.current = scene;
    fill(this.overlay, scene?.hud.element);
    this.panel.relabel(this.recording !== null);
    this.showCard(card);
  }

  private getReady(): void {
    this.waiting?.scene?.match.battle.free();
    [this.waiting, this.recording] = [null, null];
    this.begin({ kind: "ready" });
  }

  /** After a recording or a fault, returns to the player's own fight, or to a new one if none is waiting. */
  private goBack(): void {
    const { waiting } = this;
    [this.waiting, this.recording] = [null, null];
    if (waiting) this.setScene(waiting.scene, waiting.card);
    else this.getReady();
  }

  private liveBattle(): Battle {
    return this.rules.pack(this.layers.hitStop).battle({ ...this.lineup, seed: newSeed(), hosted: 1 });
  }

  private async open(file: File): Promise<void> {
    const [read] = await Promise.allSettled([readRecording(file)]);
    if (this.listening.signal.aborted) return;
    if (!this.waiting) {
      this.waiting = { scene: this.current, card: this.card ?? { kind: "paused" } };
      this.current = null;
    }
    if (read.status === "rejected") return this.fail(read.reason);
    this.recording = read.value;
    this.begin(null);
    this.focus();
  }

  private menu(pressed: MenuAction): void {
    const card = this.card?.kind;
    const action = pressed === "start" ? (card ? "confirm" : "pause") : pressed;
    const leavesRecording = card === "over" && this.recording !== null && action === "confirm";
    if (action === "pause") this.togglePause();
    else if (card === "failed" || leavesRecording) this.goBack();
    else if (card === "over" || action === "restart") this.begin(null);
    else this.showCard(null);
    this.focus();
  }

  /** It leaves any other card alone. */
  private togglePause(): void {
    if (!this.card) this.showCard({ kind: "paused" });
    else if (this.card.kind === "paused") this.showCard(null);
  }

  /** Gives the keys to the fight, if one is under way. */
  private focus(): void {
    if (this.card) return;
    this.sound.wake();
    this.field.focus();
  }

  private setLayer(layer: Layer, isOn: boolean): void {
    this.layers[layer] = isOn;
    saveLayer(layer, isOn);
    const match = (this.waiting?.scene ?? this.current)?.match;
    if (layer !== "hitStop" || !match || match.isRecorded || match.view.is_over) return;
    this.attempt(() => match.battle.reload(this.rules.pack(isOn)));
  }

  private showCard(card: Card | null): void {
    this.card = card;
    fill(this.cards, card && drawCard(card, () => this.menu("confirm")));
  }

  private attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.fail(error);
    }
  }

  private fail(error: unknown): void {
    this.showCard({ kind: "failed", faults: faultsOf(error), isRecording: this.waiting !== null });
  }
}
