import "./hero-panel.css";
import type { Order } from "sonmat";
import { coinIcon, unitSprite } from "../fight-view/art/sprites.ts";
import { button } from "../fight-view/controls.ts";
import { gauge } from "../fight-view/gauges.ts";
import type { Names } from "../fight-view/names.ts";
import { patch } from "../fight-view/patch.ts";
import { levelText } from "../fight-view/words.ts";
import { el } from "../shared/dom.ts";
import type { Goods } from "./goods.ts";
import type { Holdings, Member } from "./holdings.ts";
import { statSheet } from "./sheet.ts";
import { say } from "./words.ts";

const TABS = ["bag", "shop", "stats"] as const;

/** The panel about the party's leader: level and gold, and beneath them the bag, the shop or the stats. */
export class HeroPanel {
  readonly element = el("section", { class: "hero-panel panel" });
  private tab: (typeof TABS)[number] = "bag";
  private stat: string | null = null;

  constructor(
    private readonly names: Names,
    private readonly goods: Goods,
    private readonly holdings: () => Holdings,
    private readonly give: (order: Order) => void,
  ) {}

  draw(): void {
    const holdings = this.holdings();
    const [leader, ...others] = holdings.party;
    if (!leader) {
      patch(this.element);
      return;
    }
    const tab = (name: (typeof TABS)[number]): HTMLElement => {
      const open = (): void => {
        this.tab = name;
        this.draw();
      };
      return button(`tab-${name}`, open, { isOn: name === this.tab }, say(name));
    };
    const promote = ({ id, species }: Member): HTMLElement =>
      button(
        `lead-${id}`,
        () => this.give({ do: "lead", creature: id }),
        { title: say("lead") },
        this.names.kind(species),
      );
    patch(
      this.element,
      this.heading(holdings, leader),
      others.length > 0 && el("div", { class: "row" }, ...others.map(promote)),
      el("nav", {}, ...TABS.map(tab)),
      el("div", { id: this.tab, class: "page" }, ...this.page(holdings, leader)),
    );
  }

  private heading({ journal }: Holdings, { species, level, exp, exp_needed }: Member): HTMLElement {
    return el(
      "header",
      {},
      unitSprite(species, "a"),
      el(
        "div",
        {},
        el(
          "div",
          { class: "row" },
          el("h2", { id: "player", class: "wide" }, journal.name),
          el("span", { class: "strong", title: say("gold") }, coinIcon(), " ", el("b", { id: "gold" }, journal.gold)),
        ),
        el("small", {}, `${this.names.kind(species)} · ${levelText(level)}`),
        exp_needed === null
          ? el("p", {}, el("small", {}, say("highest")))
          : gauge("exp", { value: exp, max: exp_needed }),
      ),
    );
  }

  private page(holdings: Holdings, leader: Member): HTMLElement[] {
    if (this.tab === "bag") return this.goods.bag(holdings, leader);
    if (this.tab === "shop") return this.goods.shop(holdings);
    const choose = (stat: string): void => {
      this.stat = stat;
      this.draw();
    };
    return statSheet(leader.stats, this.stat, choose, this.names);
  }
}
