import { Pack } from "sonmat";
import { el, fill } from "../shared/dom.ts";
import { faultList, faultsOf } from "../shared/faults.ts";
import { exampleFiles, onDrop } from "../shared/folders.ts";
import type { Running, Start } from "../shared/game.ts";
import { language, setLanguage } from "../shared/words.ts";
import { dropZone } from "./drop-zone.ts";
import { droppedFiles, type PackFiles } from "./files.ts";
import { EXAMPLES, home } from "./home.ts";
import { say } from "./words.ts";

/** The game that suits what a pack has. */
async function gameFor(pack: Pack): Promise<Start> {
  const { space, has_turns, starters } = pack.catalog();
  const hasMaps = Object.keys(pack.content().maps).length > 0;
  if (starters.length > 0 && has_turns && hasMaps) return (await import("../creatures/index.ts")).start;
  if (starters.length > 0 && !has_turns && !hasMaps) return (await import("../idle/index.ts")).start;
  return space ? (await import("../arena/index.ts")).start : (await import("../bout/index.ts")).start;
}

/** The bar on top, and whichever game is beneath it. */
export class Page {
  private running: Running | null = null;
  /** Counts the changes of screen, so that a slow load never replaces a later screen. */
  private visits = 0;

  constructor(
    private readonly bar: HTMLElement,
    private readonly stage: HTMLElement,
    private readonly ready: Promise<unknown>,
  ) {
    addEventListener("hashchange", () => this.route());
    onDrop((transfer) => this.playOwn(droppedFiles(transfer)));
    this.route();
  }

  private route(): void {
    const example = EXAMPLES.find((name) => location.hash === `#${name}`);
    if (example) void this.play(exampleFiles(example), example);
    else this.show(() => home((files) => this.playOwn(files)));
  }

  private playOwn(files: Promise<PackFiles>): void {
    if (location.hash !== "#own") history.pushState(null, "", "#own");
    void this.play(files, null);
  }

  private clear(): number {
    this.running?.stop();
    this.running = null;
    fill(this.stage);
    this.drawBar();
    return ++this.visits;
  }

  private show(content: () => HTMLElement): number {
    const visit = this.clear();
    this.running = { relabel: () => fill(this.stage, content()), stop: () => {} };
    this.running.relabel();
    return visit;
  }

  private async play(loading: Promise<PackFiles>, example: string | null): Promise<void> {
    const visit = this.show(() => el("p", { class: "sheet quiet" }, say("loading")));
    try {
      const [files] = await Promise.all([loading, this.ready]);
      const pack = Pack.load(files);
      const [start, findings] = [await gameFor(pack), pack.check()];
      if (visit !== this.visits) return;
      const begin = (): void => {
        this.clear();
        this.running = start({ pack, files, id: example ?? `own/${pack.catalog().name ?? ""}`, root: this.stage });
      };
      if (findings.length === 0) return begin();
      const isSound = findings.every((found) => found.severity !== "error");
      const button = (): HTMLElement => el("button", { type: "button", id: "play", onclick: begin }, say("play"));
      this.show(() =>
        report(isSound ? "warnings" : "faults", isSound && button(), faultList(findings), ...this.nextSteps(example)),
      );
    } catch (error) {
      if (visit === this.visits)
        this.show(() => report("faults", faultList(faultsOf(error)), ...this.nextSteps(example)));
    }
  }

  /** An example fails only if the network does, so it offers a retry. The player's own pack needs fixing. */
  private nextSteps(example: string | null): HTMLElement[] {
    const home = el("p", {}, el("a", { href: "#" }, say("home")));
    if (example)
      return [el("button", { type: "button", id: "retry", onclick: () => location.reload() }, say("retry")), home];
    return [dropZone(say("mend"), (files) => this.playOwn(files)), el("p", { class: "quiet" }, say("newPack")), home];
  }

  private drawBar(): void {
    const link = (name: (typeof EXAMPLES)[number]): HTMLElement =>
      el("a", { href: `#${name}`, "aria-current": location.hash === `#${name}` && "page" }, say(name));
    const toggle = (): void => {
      setLanguage(language() === "ko" ? "en" : "ko");
      this.drawBar();
      this.running?.relabel();
    };
    document.documentElement.lang = language();
    fill(
      this.bar,
      el("a", { href: "#", class: "brand" }, "Sonmat 손맛"),
      el("nav", {}, ...EXAMPLES.map(link), el("a", { href: "./" }, say("studio"))),
      el("button", { type: "button", id: "language", onclick: toggle }, say("otherLanguage")),
    );
  }
}

function report(title: "faults" | "warnings", ...parts: (HTMLElement | false)[]): HTMLElement {
  return el("section", { class: "sheet" }, el("h1", {}, say(title)), ...parts);
}
