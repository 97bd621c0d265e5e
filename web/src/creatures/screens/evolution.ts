import { el } from "../../shared/dom.ts";
import { skillsGained } from "../../shared/skills-gained.ts";
import { listOf } from "../rewards.ts";
import type { Session } from "../session.ts";
import { portrait } from "../ui/parts.ts";
import { say } from "../words.ts";

const CHANGE_TIME = 2400;

export async function evolution(session: Session, from: string, to: string): Promise<void> {
  const { overlays, battleScene, catalog } = session.context;
  const forms = el("div", { class: "evolution" }, portrait(from, "old"), portrait(to, "new"));
  forms.style.setProperty("--time", `${CHANGE_TIME * battleScene.pace}ms`);
  const stage = overlays.show(() => forms);
  await battleScene.wait(CHANGE_TIME);
  await session.tell(() => say("evolved", { from: session.speciesName(from), to: session.speciesName(to) }));
  const skills = (): string[] => skillsGained(catalog, from, to);
  if (skills().length > 0) {
    await session.tell(() => say("learns", { name: session.speciesName(to), skills: listOf(skills()) }));
  }
  stage.close();
}
