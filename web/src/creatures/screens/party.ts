// The party and the collection, and each creature's page.

import type { Creature, Order } from "sonmat";
import { el } from "../../shared/dom.ts";
import { term } from "../../shared/terms.ts";
import { label } from "../../shared/words.ts";
import { isDebugging, type Session } from "../session.ts";
import type { Controls } from "../ui/overlays.ts";
import { elementTags, gaugeRow, page, portrait } from "../ui/parts.ts";
import { say } from "../words.ts";

/** A pack may have many stats. The page shows only these familiar ones. */
const SHOWN_STATS = ["atk", "def", "spd"];
const DEBUG_LEVEL = 9;

export function creatureCard(
  session: Session,
  button: Controls<null>["button"],
  own: Creature,
  act: () => unknown,
): HTMLElement {
  const heading = el("div", { class: "row" }, session.speciesName(own.species), el("small", {}, `Lv ${own.level}`));
  const health = gaugeRow("hp", session.campaign.sheet(own.id).resources.hp);
  return button(`creature-${own.id}`, act, portrait(own.species), el("div", {}, heading, health));
}

export async function party(session: Session): Promise<void> {
  await session.context.overlays.ask<null>((controls) => {
    const { party, collection } = session.campaign.journal();
    const cards = (all: Creature[]): HTMLElement => {
      const card = (own: Creature): HTMLElement =>
        creatureCard(session, controls.button, own, () => details(session, own.id));
      return el("div", { class: "team" }, ...all.map(card));
    };
    const stored = collection.length > 0 ? [el("h2", {}, say("collection")), cards(collection)] : [];
    return page("party", controls, [say("party")], el("div", { class: "body" }, cards(party), ...stored));
  }, null);
}

async function details(session: Session, creature: number): Promise<void> {
  const { campaign, context } = session;
  await context.overlays.ask<null>((controls) => {
    const { species = "", level = 0, exp = 0, equipment = {} } = session.creature(creature) ?? {};
    const [{ resources, exp_needed, stats }, unit] = [campaign.sheet(creature), context.catalog.units[species]];
    const act = (key: string, order: Order, text: string): HTMLElement =>
      controls.button(key, () => session.order(order), text);
    const isInParty = campaign.journal().party.some(({ id }) => id === creature);
    const places = isInParty ? (["lead", "store"] as const) : (["withdraw"] as const);
    const worn = Object.entries(equipment).map(([slot, item]) =>
      act(`unequip-${slot}`, { do: "unequip", slot, creature }, say("unequip", { item: session.itemName(item) })),
    );
    const cheats = [
      ...[50, 200].map((amount) =>
        act(`exp-${amount}`, { do: "debug", cheat: { kind: "exp", creature, amount } }, `+${amount} EXP`),
      ),
      act("level", { do: "debug", cheat: { kind: "level", creature, level: DEBUG_LEVEL } }, `Lv ${DEBUG_LEVEL}`),
      act("heal", { do: "debug", cheat: { kind: "heal" } }, say("heal")),
    ];
    const figures = stats.filter(({ stat }) => SHOWN_STATS.includes(stat));
    const skill = (id: string): HTMLElement => {
      const { name, element = null } = context.catalog.skills[id] ?? {};
      return el("div", { class: "row" }, label(name, id), elementTags(context.catalog, [element]));
    };
    const facts = el(
      "div",
      {},
      gaugeRow("hp", resources.hp),
      exp_needed !== null && gaugeRow("exp", { value: exp, max: exp_needed }),
      el(
        "p",
        { class: "row" },
        ...figures.map(({ stat, value }) => el("span", {}, el("b", {}, term(stat)), ` ${Math.round(value)}`)),
      ),
      el("div", { class: "skills" }, ...(unit?.skills ?? []).map(skill)),
    );
    const looks = el("div", {}, portrait(species, "large"), el("small", {}, label(unit?.notes)));
    const actions = [...places.map((key) => act(key, { do: key, creature }, say(key))), ...worn];
    return page(
      "details",
      controls,
      [`${session.speciesName(species)} Lv ${level}`, elementTags(context.catalog, unit?.elements ?? [])],
      el("div", { class: "body" }, looks, facts),
      el("div", { class: "actions" }, ...actions, ...(isDebugging() ? cheats : [])),
    );
  }, null);
}
