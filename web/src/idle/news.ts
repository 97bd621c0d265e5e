import type { Content, News } from "sonmat";
import type { Line } from "../fight-view/log.ts";
import type { Names } from "../fight-view/names.ts";
import { skillsGained } from "../shared/skills-gained.ts";
import { label } from "../shared/words.ts";
import { say } from "./words.ts";

/** The log's lines for a campaign's news. `Narrator` has those for a battle's events. */
export function linesFor(news: News, names: Names, { items, quests }: Content): Line[] {
  const line = (tone: Line["tone"], text: () => string): Line[] => [{ tone, text }];
  const change = (by: number, what: () => string): Line[] =>
    line(by > 0 ? "strong" : "quiet", () => say(by > 0 ? "gains" : "loses", { count: Math.abs(by), what: what() }));
  switch (news.kind) {
    case "battle_started":
      return news.fighters
        .filter(({ creature }) => creature === null)
        .flatMap(({ name, level }) => line("magic", () => say("appears", { name: names.unit(name), level })));
    case "settled": {
      const { verdict } = news.result;
      return line(verdict === "won" ? "good" : "bad", () => say(verdict));
    }
    case "gold":
      return change(news.change, () => say("gold"));
    case "items":
      return change(news.change, () => label(items[news.item]?.name, news.item));
    case "exp_gained":
      return change(news.amount, () => "EXP");
    case "level_up":
      return line("good", () => say("levelUp", { level: news.level }));
    case "evolved": {
      const skills = (): string[] => skillsGained(names.catalog, news.from, news.to);
      return [
        ...line("good", () => say("evolved", { from: names.kind(news.from), to: names.kind(news.to) })),
        ...(skills().length > 0 ? line("good", () => say("learns", { skill: skills().join(", ") })) : []),
      ];
    }
    case "said":
      return news.lines.flatMap((page) => line("plain", () => `${label(news.speaker)}: ${label(page)}`));
    case "quest_started":
    case "quest_completed": {
      const [quest, key] = [
        quests[news.quest],
        news.kind === "quest_started" ? "questStarted" : "questCompleted",
      ] as const;
      return line("good", () => say(key, { name: label(quest?.name), description: label(quest?.description) }));
    }
    case "ending":
      return line("strong", () => say("ending"));
    default:
      return [];
  }
}
