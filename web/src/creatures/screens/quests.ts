import type { Objective } from "sonmat";
import { el } from "../../shared/dom.ts";
import { label } from "../../shared/words.ts";
import type { Session } from "../session.ts";
import { page } from "../ui/parts.ts";
import { say } from "../words.ts";

export async function quests(session: Session): Promise<void> {
  const { campaign, context } = session;
  await context.overlays.ask<null>((controls) => {
    const { active_quests, completed_quests } = campaign.journal();
    const all = Object.entries(context.content.quests);
    const active = all
      .filter(([id]) => id in active_quests)
      .map(([id, { name, description, objectives }]) => {
        const progress = campaign.progress(id);
        const line = (objective: Objective, place: number): HTMLElement => {
          const [text, count] = [objectiveText(session, objective), progress[place] ?? 0];
          return el(
            "small",
            { class: count >= objective.count ? "row good" : "row" },
            text,
            el("span", {}, `${count} / ${objective.count}`),
          );
        };
        return controls.button(
          id,
          () => {},
          el("b", {}, label(name)),
          el("span", {}, label(description), ...objectives.map(line)),
        );
      });
    const done = all
      .filter(([id]) => completed_quests.includes(id))
      .map(([id, { name }]) =>
        controls.button(id, () => {}, el("b", {}, label(name)), el("span", { class: "good" }, say("done"))),
      );
    return page("quests", controls, [say("quests")], el("div", { class: "rows" }, ...active, ...done));
  }, null);
}

function objectiveText({ context: { catalog, content } }: Session, { deed, what }: Objective): string {
  const { trainers, items, npcs, maps } = content;
  const tables = {
    defeat: trainers,
    hold: items,
    talk: npcs,
    reach: maps,
    catch: catalog.units,
    win: catalog.units,
    level: {},
  };
  const row = (tables[deed] as Record<string, { name: (typeof maps)[string]["name"] }>)[what ?? ""];
  return say(`deed_${deed}`, { what: row ? label(row.name) : say("anyCreature") });
}
