// Shows a campaign's news, piece by piece.

import type { Label, News, Position } from "sonmat";
import { label } from "../shared/words.ts";
import { BattlePresenter } from "./battle/play.ts";
import { isReward, tellRewards } from "./rewards.ts";
import { ending } from "./screens/ending.ts";
import { evolution } from "./screens/evolution.ts";
import { resultPanel } from "./screens/result.ts";
import { shop } from "./screens/shop.ts";
import type { Session } from "./session.ts";
import { tell } from "./ui/dialogue.ts";
import { say } from "./words.ts";

/** News that the result panel already shows. */
const isInResultPanel = (news: News): boolean => isReward(news) || news.kind === "joined" || news.kind === "healed";

export async function present(session: Session, all: News[]): Promise<void> {
  const settled = all.find((news) => news.kind === "settled");
  if (!settled) return showAll(session, all);

  for (const news of all) if (news.kind === "evolved") session.unevolved.set(news.creature, news.from);
  const battleEnds = all.findLastIndex(({ kind }) => kind === "battle") + 1;
  await showAll(session, all.slice(0, battleEnds));
  await resultPanel(session, settled.result);
  await session.battle?.close();
  session.battle = null;

  const rest = all.slice(battleEnds);
  // The panel has the battle's own rewards. Those after a completed quest are the quest's, and are still shown.
  const questsBegin = rest.findIndex(({ kind }) => kind === "quest_completed");
  const isNew = (news: News, place: number): boolean =>
    !isInResultPanel(news) || (questsBegin >= 0 && place > questsBegin);
  await showAll(session, rest.filter(isNew));
}

async function showAll(session: Session, all: News[]): Promise<void> {
  const rewards: News[] = [];
  for (const news of all) {
    if (isReward(news)) {
      rewards.push(news);
    } else {
      await tellRewards(session, rewards.splice(0));
      await show(session, news);
    }
  }
  await tellRewards(session, rewards);
}

async function show(session: Session, news: News): Promise<void> {
  const { world, content } = session.context;
  const quest = (id: string | null): string => label(content.quests[id ?? ""]?.name);
  switch (news.kind) {
    case "moved":
      return world.walk(news.position);
    case "blocked":
      world.face(news.position.facing);
      return news.quest === null ? world.wait(120) : session.tell(() => say("gated", { quest: quest(news.quest) }));
    case "warped":
      return warp(session, news.position);
    case "said":
      return speak(session, news.speaker, news.lines);
    case "battle_started":
      session.battle = await BattlePresenter.open(session, news.fighters, news.trainer, false);
      return;
    case "battle":
      return session.battle?.show(news.event);
    case "shop_opened":
      return shop(session);
    case "healed":
      return session.tell(() => say("healed"));
    case "joined":
      return session.tell(() => say(news.is_stored ? "stored" : "joined", { name: session.shownName(news.creature) }));
    case "evolved":
      session.unevolved.delete(news.creature);
      return evolution(session, news.from, news.to);
    case "quest_started":
      return session.tell(() => say("questStarted", { quest: quest(news.quest) }));
    case "quest_completed":
      return session.tell(() => say("questCompleted", { quest: quest(news.quest) }));
    case "ending":
      return ending(session);
  }
}

async function warp({ context: { world, content } }: Session, position: Position): Promise<void> {
  await world.fade("out");
  world.enter(content, position);
  await world.fade("in");
}

async function speak({ campaign, context }: Session, speaker: Label, lines: Label[]): Promise<void> {
  const { content, world, overlays } = context;
  const { position } = campaign.journal();
  const people = content.maps[position?.map ?? ""]?.people ?? [];
  const rows = people.map(({ id, is_trainer }) => ({ id, row: (is_trainer ? content.trainers : content.npcs)[id] }));
  const person = rows.find(({ row }) => row?.name.default === speaker.default);
  if (person && position) world.turnToPlayer(person.id, position.facing);
  const face = person ? (person.row?.sprite ?? person.id) : null;
  for (const line of lines) await tell(overlays, () => label(line), { name: () => label(speaker), face });
}
