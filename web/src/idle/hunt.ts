import type { Campaign, Content, Diagnostic, News, Order, Pack } from "sonmat";
import { button } from "../bout/show/controls.ts";
import { Log } from "../bout/show/log.ts";
import { Names } from "../bout/show/names.ts";
import { Narrator } from "../bout/show/narration.ts";
import { patch } from "../bout/show/patch.ts";
import { Ticker } from "../bout/show/ticker.ts";
import { refusal } from "../bout/show/words.ts";
import { el, fill } from "../shared/dom.ts";
import { faultList, faultsOf } from "../shared/faults.ts";
import type { Running } from "../shared/game.ts";
import type { Autosave, Plan } from "./autosave.ts";
import { Dossier } from "./dossier.ts";
import { Expedition, type Listener } from "./expedition.ts";
import { Field } from "./field.ts";
import { Goods } from "./goods.ts";
import { challenges, grounds } from "./grounds.ts";
import { type Holdings, holdingsOf } from "./holdings.ts";
import { linesFor } from "./news.ts";
import { say } from "./words.ts";

/** The game's main screen. It owns its campaign. */
export class HuntScreen implements Running, Listener {
  private readonly content: Content;
  private readonly names: Names;
  private readonly narrator: Narrator;
  private readonly expedition: Expedition;
  private readonly field: Field;
  private readonly goods: Goods;
  private readonly dossier: Dossier;
  private readonly log = new Log();
  private readonly desk = el("div", { class: "desk" });
  private readonly footer = el("footer");
  private readonly ticker: Ticker;
  private holdings: Holdings;
  private faults: Diagnostic[] = [];

  constructor(
    view: HTMLElement,
    pack: Pack,
    private readonly campaign: Campaign,
    private readonly plan: Plan,
    private readonly autosave: Autosave,
    private readonly newGame: () => void,
  ) {
    this.content = pack.content();
    this.holdings = holdingsOf(campaign);
    const { name, starter } = this.holdings.journal;
    this.names = new Names(pack.catalog(), new Map([[starter, name]]));
    this.narrator = new Narrator(this.names);
    this.expedition = new Expedition(campaign, plan, this);
    this.field = new Field(campaign, this.names, plan.area);
    this.goods = new Goods(this.content, this.give);
    this.dossier = new Dossier(this.names, this.goods, () => this.holdings, this.give);
    this.ticker = new Ticker(
      () => this.attempt(() => this.expedition.step()),
      () => this.draw(),
    );
    view.className = "hunt";
    fill(view, this.field.element, this.desk, this.log.element, this.dossier.element, this.footer);
    this.log.add({ tone: "quiet", text: () => say("welcome", { name }) });
    for (const { message } of campaign.warnings()) this.log.add({ tone: "bad", text: () => message });
    this.checkpoint();
    this.draw();
  }

  hear(news: News): void {
    this.field.hear(news, this.plan.area, this.holdings.party);
    if (news.kind === "battle") this.log.add(this.narrator.lineFor(news.event));
    for (const line of linesFor(news, this.names, this.content)) this.log.add(line);
  }

  refuse(code: string): void {
    this.log.add({ tone: "bad", text: () => refusal(code) });
  }

  checkpoint(): void {
    this.holdings = holdingsOf(this.campaign);
    this.autosave.write(this.campaign, this.plan);
    this.dossier.draw();
  }

  private readonly give = (order: Order): void => {
    this.attempt(() => this.expedition.order(order));
    this.draw();
  };

  private goTo(area: string | null): void {
    this.replan({ area });
    if (area === null && this.expedition.phase === "camp") this.give({ do: "rest" });
  }

  private replan(change: Partial<Plan>): void {
    Object.assign(this.plan, change);
    this.autosave.write(this.campaign, this.plan);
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

  private draw(): void {
    const { area, rests } = this.plan;
    this.field.draw(this.expedition.phase, this.holdings.party);
    patch(
      this.desk,
      alert("stopped", this.faults),
      alert("unsaved", this.autosave.faults),
      grounds(this.content, this.names, area, (next) => this.goTo(next)),
      challenges(this.content, this.holdings.journal.beaten, this.give),
      el(
        "div",
        { class: "row" },
        el("small", { id: "doing", class: "wide" }, this.doing()),
        button("rests", () => this.replan({ rests: !this.plan.rests }), { isOn: rests }, say("rests")),
        ...this.ticker.speedButtons(),
      ),
    );
    patch(
      this.footer,
      el("small", {}, this.autosave.faults.length === 0 && say("saved")),
      button("new-game", this.newGame, {}, say("newGame")),
    );
  }

  private doing(): string {
    const errands = this.expedition.errands.map((order) => this.goods.errand(order, this.holdings.party[0]));
    if (errands.length > 0) return say("afterFight", { errands: errands.join(", ") });
    if (this.plan.area !== null) return say("hunting");
    return say(this.expedition.phase === "fight" ? "lastFight" : "atCamp");
  }

  relabel(): void {
    this.log.relabel();
    this.dossier.draw();
    this.draw();
  }

  stop(): void {
    this.ticker.stop();
    this.campaign.free();
  }
}

function alert(title: "stopped" | "unsaved", faults: Diagnostic[]): HTMLElement | false {
  return (
    faults.length > 0 &&
    el("div", { id: title, class: "panel", role: "alert" }, el("p", { class: "bad" }, say(title)), faultList(faults))
  );
}
