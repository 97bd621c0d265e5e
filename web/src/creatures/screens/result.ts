import type { BattleResult, Growth } from "sonmat";
import { el } from "../../shared/dom.ts";
import { spoilsText } from "../rewards.ts";
import type { Session } from "../session.ts";
import { gaugeRow, portrait } from "../ui/parts.ts";
import { say } from "../words.ts";

export async function resultPanel(session: Session, result: BattleResult): Promise<void> {
  const row = ({ species, evolved_from, gained, exp, needed, level, old_level }: Growth): HTMLElement => {
    const notes = [level > old_level && say("levelUpShort"), evolved_from !== null && say("evolves")];
    const heading = el(
      "div",
      { class: "row" },
      `${session.speciesName(evolved_from ?? species)} Lv ${level}`,
      el("small", {}, `+${gained} EXP`),
    );
    const bar = needed !== null && gaugeRow("exp", { value: exp, max: needed });
    const news = el("small", { class: "good" }, notes.filter(Boolean).join(" "));
    return el("div", { class: "growth" }, portrait(evolved_from ?? species), el("div", {}, heading, bar, news));
  };
  await session.context.overlays.ask<null>(({ button, done }) => {
    const caught = result.caught === null ? undefined : session.creature(result.caught);
    const isStored = session.campaign.journal().collection.some(({ id }) => id === result.caught);
    const spoils = [
      spoilsText(session, result.gold, result.items),
      caught && say(isStored ? "stored" : "joined", { name: session.speciesName(caught.species) }),
      result.verdict === "lost" && say("carriedBack"),
    ];
    return el(
      "section",
      { class: "window centred result" },
      el("h2", {}, say(result.verdict)),
      el("div", { class: "team" }, ...result.growth.map(row)),
      el("p", {}, spoils.filter(Boolean).join(" ")),
      button("ok", () => done(null), say("ok")),
    );
  }, null);
}
