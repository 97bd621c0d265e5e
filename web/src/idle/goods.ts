import type { Content, Order } from "sonmat";
import { coinIcon, itemIcon } from "../fight-view/art/sprites.ts";
import { button } from "../fight-view/controls.ts";
import { el } from "../shared/dom.ts";
import { label } from "../shared/words.ts";
import type { Holdings, Member } from "./holdings.ts";
import { say } from "./words.ts";

/** The bag and the shop. */
export class Goods {
  constructor(
    private readonly content: Content,
    private readonly give: (order: Order) => void,
  ) {}

  bag({ journal, shop }: Holdings, { id: creature, equipment }: Member): HTMLElement[] {
    const worn = Object.entries(equipment).map(([slot, item]) =>
      this.row(item, 1, this.button(`unequip-${creature}-${slot}`, { do: "unequip", slot, creature }, say("unequip"))),
    );
    const carried = Object.entries(journal.inventory).map(([item, count]) => {
      const { skill, slot, buy_back } = this.content.items[item] ?? {};
      const isDealtIn = shop.some((offer) => offer.item === item);
      return this.row(
        item,
        count,
        skill ? this.button(`use-${item}`, { do: "use", item }, say("use")) : false,
        slot ? this.button(`equip-${creature}-${item}`, { do: "equip", item, creature }, say("equip")) : false,
        isDealtIn && this.button(`sell-${item}`, { do: "sell", item, count: 1 }, `${say("sell")} ${buy_back}`),
      );
    });
    return [el("h3", {}, say("worn")), list("worn", worn), el("h3", {}, say("carried")), list("carried", carried)];
  }

  shop({ journal, shop }: Holdings): HTMLElement[] {
    const offers = shop
      .toSorted((one, other) => one.price - other.price)
      .map(({ item, price }) => {
        const buy = (): void => this.give({ do: "buy", item, count: 1 });
        const look = { isDimmed: price > journal.gold, title: say("buy") };
        return this.row(item, 1, button(`buy-${item}`, buy, look, `${say("buy")} `, coinIcon(), ` ${price}`));
      });
    return [list("offers", offers)];
  }

  /** An order that waits for the end of a fight, in a few words. */
  errand(order: Order, leader: Member | undefined): string {
    switch (order.do) {
      case "buy":
      case "sell":
      case "equip":
        return `${say(order.do)} ${this.name(order.item)}`;
      case "unequip":
        return `${say(order.do)} ${this.name(leader?.equipment[order.slot] ?? order.slot)}`;
      case "rest":
      case "lead":
      case "challenge":
        return say(order.do);
      default:
        return order.do;
    }
  }

  private name(item: string): string {
    return label(this.content.items[item]?.name, item);
  }

  private button(id: string, order: Order, text: string): HTMLElement {
    return button(id, () => this.give(order), {}, text);
  }

  private row(id: string, count: number, ...buttons: (HTMLElement | false)[]): HTMLElement {
    const item = this.content.items[id];
    return el(
      "li",
      {},
      el("span", { class: "socket" }, itemIcon(id, item?.slot ?? null)),
      el("div", {}, el("p", {}, this.name(id), count > 1 && ` ×${count}`), el("small", {}, label(item?.description))),
      ...buttons,
    );
  }
}

function list(id: string, rows: HTMLElement[]): HTMLElement {
  return el("ul", { id, class: "goods" }, ...(rows.length > 0 ? rows : [el("li", { class: "quiet" }, say("nothing"))]));
}
