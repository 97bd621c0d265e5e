// The player's choice for a round. It checks no rule: the campaign refuses what is not allowed.

import type { Order } from "sonmat";
import { el } from "../../shared/dom.ts";
import { label } from "../../shared/words.ts";
import type { Session } from "../session.ts";
import type { Controls } from "../ui/overlays.ts";
import { elementTags } from "../ui/parts.ts";
import { say as common } from "../words.ts";
import { say } from "./words.ts";

interface Entry {
  key: string;
  order: Order;
  text: string;
  aside: Node | string;
  about: string;
  isReady: boolean;
}

export async function chooseOrder(session: Session): Promise<Order> {
  const { campaign, context } = session;
  const { awaited = [], units = [] } = campaign.view() ?? {};
  const actor = units.find(({ name }) => name === awaited[0]);
  const pick = (entries: () => Entry[], canLeave = true): Promise<Order | null> =>
    context.overlays.ask<Order | null>(
      (controls) => drawList(controls, entries(), canLeave),
      canLeave ? null : undefined,
    );
  if (!actor) return (await pick(() => bench(session), false)) ?? { do: "pass" };

  return context.overlays.ask<Order>(({ button, done }) => {
    const list = (key: "skill" | "capture" | "item" | "switch", entries: () => Entry[]): HTMLElement =>
      button(key, () => pick(entries).then((order) => order && done(order)), say(key));
    const [basic] = skills(session);
    return el(
      "div",
      { class: "window commands" },
      el("p", {}, say("prompt", { name: session.speciesName(actor.kind) })),
      el(
        "div",
        { class: "grid" },
        button("attack", () => done(basic?.order ?? { do: "pass" }), basic?.text ?? say("pass")),
        list("skill", () => skills(session).slice(1)),
        list("capture", () => items(session, true)),
        list("item", () => items(session, false)),
        list("switch", () => bench(session)),
        button("run", () => done({ do: "run" }), say("run")),
      ),
    );
  });
}

function drawList({ button, done }: Controls<Order | null>, entries: Entry[], canLeave: boolean): HTMLElement {
  const about = el("p", { class: "quiet" }, entries.length === 0 && say("nothing"));
  const choice = ({ key, order, text, aside, about: words, isReady }: Entry): HTMLElement => {
    const element = button(key, () => done(order), el("span", {}, text), el("small", {}, aside));
    element.setAttribute("aria-disabled", String(!isReady));
    element.addEventListener("focus", () => about.replaceChildren(words));
    return element;
  };
  const back = canLeave && button("close", () => done(null), common("back"));
  return el("div", { class: "window commands sub" }, el("div", { class: "grid" }, ...entries.map(choice), back), about);
}

function skills({ campaign, context: { catalog } }: Session): Entry[] {
  return campaign.options().map((option) => {
    const { skill, refused, next_charge_in } = option;
    const entry = catalog.skills[skill];
    const waits = refused === "on-cooldown" && say("rounds", { count: Math.ceil(next_charge_in ?? 0) });
    return {
      key: skill,
      order: { do: "skill", skill },
      text: label(entry?.name, skill),
      aside: waits || elementTags(catalog, [entry?.element ?? null]),
      about: label(entry?.description),
      isReady: refused === null,
    };
  });
}

function items({ campaign, context: { catalog, content } }: Session, captures: boolean): Entry[] {
  const { inventory } = campaign.journal();
  return Object.entries(content.items)
    .filter(([id, { skill }]) => inventory[id] && skill !== null && catalog.skills[skill]?.captures === captures)
    .map(([item, { name, description }]) => ({
      key: item,
      order: { do: "use", item },
      text: label(name),
      aside: `×${inventory[item]}`,
      about: label(description),
      isReady: true,
    }));
}

function bench(session: Session): Entry[] {
  const benched = session.campaign.view()?.units.filter(({ is_benched }) => is_benched) ?? [];
  return session.campaign.fighters().flatMap(({ name, creature, species, level, hp }) =>
    creature === null || !benched.some((own) => own.name === name)
      ? []
      : {
          key: name,
          order: { do: "switch", creature },
          text: session.speciesName(species),
          aside: `Lv ${level}`,
          about: `${say("whoNext")} HP ${Math.ceil(hp.value)} / ${hp.max}`,
          isReady: true,
        },
  );
}
