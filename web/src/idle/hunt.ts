import type { Campaign, Content, Diagnostic, News, Order, Pack } from "sonmat";
import { button } from "../fight-view/controls.ts";
import { Log } from "../fight-view/log.ts";
import { Names } from "../fight-view/names.ts";
import { Narrator } from "../fight-view/narration.ts";
import { patch } from "../fight-view/patch.ts";
import { Ticker } from "../fight-view/ticker.ts";
import { refusal } from "../fight-view/words.ts";
import type { Autosave } from "../shared/autosave.ts";
import { el, fill } from "../shared/dom.ts";
import { faultList, faultsOf } from "../shared/faults.ts";
import type { Running } from "../shared/game.ts";
import { failureText, saySaves, troubleText } from "../shared/save-words.ts";
import { Expedition, type Listener } from "./expedition.ts";
import { Field } from "./field.ts";
import { Goods } from "./goods.ts";
import { challenges, grounds } from "./grounds.ts";
import { HeroPanel } from "./hero-panel.ts";
import { type Holdings, holdingsOf } from "./holdings.ts";
import { linesFor } from "./news.ts";
import type { Plan } from "./plan.ts";
import { say } from "./words.ts";

/** What the screen needs of the game around it. */
export interface Host {
  autosave: Autosave;
  /** Saves the campaign and the plan, if they have changed. */
  save(): void;
  newGame(): void;
  loadNewer(): void;
}

/** The game's main screen. It owns its campaign. */
export class HuntScreen implements Running, Listener {
  private readonly content: Content;
  private readonly names: Names;
  private readonly narrator: Narrator;
  private readonly expedition: Expedition;
  private readonly field: Field;
  private readonly goods: Goods;
  private readonly heroPanel: HeroPanel;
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
    private readonly host: Host,
  ) {
    this.content = pack.content();
    this.holdings = holdingsOf(campaign);
    const { name, starter } = this.holdings.journal;
    this.names = new Names(pack.catalog(), new Map([[starter, name]]));
    this.narrator = new Narrator(this.names);
    this.expedition = new Expedition(campaign, plan, this);
    this.field = new Field(campaign, this.names, plan.area);
    this.goods = new Goods(this.content, this.give);
    this.heroPanel = new HeroPanel(this.names, this.goods, () => this.holdings, this.give);
    this.ticker = new Ticker(
      () => this.attempt(() => this.expedition.step()),
      () => this.saveAndDraw(),
    );
    view.className = "hunt";
    fill(view, this.field.element, this.desk, this.log.element, this.heroPanel.element, this.footer);
    this.log.add({ tone: "quiet", text: () => say("welcome", { name }) });
    for (const warning of campaign.warnings()) this.log.add({ tone: "bad", text: () => troubleText(warning) });
    for (const news of campaign.opening()) this.hear(news);
    this.refreshHoldings();
    this.saveAndDraw();
  }

  hear(news: News): void {
    this.field.hear(news, this.plan.area, this.holdings.party);
    if (news.kind === "battle") this.log.add(this.narrator.lineFor(news.event));
    for (const line of linesFor(news, this.names, this.content)) this.log.add(line);
  }

  refuse(code: string): void {
    this.log.add({ tone: "bad", text: () => refusal(code) });
  }

  refreshHoldings(): void {
    this.holdings = holdingsOf(this.campaign);
    this.heroPanel.draw();
  }

  private readonly give = (order: Order): void => {
    this.attempt(() => this.expedition.order(order));
    this.saveAndDraw();
  };

  private goTo(area: string | null): void {
    this.replan({ area });
    if (area === null && this.expedition.phase === "camp") this.give({ do: "rest" });
  }

  private replan(change: Partial<Plan>): void {
    Object.assign(this.plan, change);
    this.saveAndDraw();
  }

  private saveAndDraw(): void {
    this.host.save();
    if (this.host.autosave.isOvertaken) this.ticker.stop();
    this.draw();
  }

  /** A fault in the pack, such as a division by zero, may show only in the middle of a fight. */
  private attempt(work: () => void): void {
    if (this.host.autosave.isOvertaken) return;
    try {
      work();
    } catch (error) {
      this.faults = faultsOf(error);
      this.ticker.stop();
    }
  }

  private draw(): void {
    const { area, rests } = this.plan;
    const { isOvertaken, failure } = this.host.autosave;
    this.heroPanel.element.inert = isOvertaken;
    this.field.draw(this.expedition.phase, this.holdings.party);
    if (isOvertaken) {
      const goOn = button("load-newer", this.host.loadNewer, {}, saySaves("loadNewer"));
      patch(this.desk, alert("overtaken", saySaves("overtaken"), goOn));
      patch(this.footer);
      return;
    }
    patch(
      this.desk,
      this.faults.length > 0 && alert("stopped", say("stopped"), faultList(this.faults)),
      failure !== null && alert("unsaved", say("unsaved"), el("p", {}, failureText(failure))),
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
      el("small", {}, failure === null && say("saved")),
      button("new-game", this.host.newGame, {}, say("newGame")),
    );
  }

  private doing(): string {
    const { journal, party } = this.holdings;
    const errands = (journal.errands ?? []).map((order) => this.goods.errand(order, party[0]));
    if (errands.length > 0) return say("afterFight", { errands: errands.join(", ") });
    if (this.plan.area !== null) return say("hunting");
    return say(this.expedition.phase === "fight" ? "lastFight" : "atCamp");
  }

  relabel(): void {
    this.log.relabel();
    this.heroPanel.draw();
    this.draw();
  }

  stop(): void {
    this.ticker.stop();
    this.campaign.free();
  }
}

function alert(id: string, text: string, more: HTMLElement): HTMLElement {
  return el("div", { id, class: "panel", role: "alert" }, el("p", { class: "bad" }, text), more);
}
