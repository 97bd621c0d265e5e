// Shows a campaign's news, piece by piece.

import type { Label, News, Position } from "sonmat";
import { label } from "../shared/words.ts";
import { BattlePlay } from "./battle/play.ts";
import { ending } from "./screens/ending.ts";
import { evolution } from "./screens/evolution.ts";
import { resultPanel } from "./screens/result.ts";
import { shop } from "./screens/shop.ts";
import { AUTOSAVE, writeSlot } from "./screens/slots.ts";
import type { Session } from "./session.ts";
import { tell } from "./ui/dialogue.ts";
import { say } from "./words.ts";

/** The result panel has these. */
const SETTLEMENT = new Set<News["kind"]>(["exp_gained", "level_up", "gold", "items", "joined", "healed"]);

export async function present(session: Session, all: News[]): Promise<void> {
  // Before the animations, so that closing the tab during them loses nothing.
  if (all.some(({ kind }) => kind === "checkpoint")) session.saveFailure = writeSlot(session, AUTOSAVE);
  const shownEnds = all.findLastIndex(({ kind }) => kind === "battle") + 1;
  const settled = all.find((news) => news.kind === "settled");
  for (const news of settled ? all.slice(0, shownEnds) : all) await show(session, news);
  if (!settled) return;

  const rest = all.slice(shownEnds);
  const questsBegin = rest.findIndex(({ kind }) => kind === "quest_completed");
  const isNew = ({ kind }: News, place: number): boolean =>
    !SETTLEMENT.has(kind) || (questsBegin >= 0 && place > questsBegin && !["exp_gained", "level_up"].includes(kind));
  await resultPanel(session, settled.result);
  await session.battle?.close();
  session.battle = null;
  for (const news of rest.filter(isNew)) await show(session, news);
}

async function show(session: Session, news: News): Promise<void> {
  const { world, content } = session.setting;
  const nameOf = (creature: number): string => session.speciesName(session.creature(creature)?.species);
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
      session.battle = await BattlePlay.open(session, news.fighters, news.trainer, false);
      return;
    case "battle":
      return session.battle?.show(news.event);
    case "shop_opened":
      return shop(session);
    case "healed":
      return session.tell(() => say("healed"));
    case "gold":
      return news.change > 0 ? session.tell(() => say("gotGold", { gold: news.change })) : undefined;
    case "items":
      return news.change > 0 ? session.tell(() => say("gotItem", { item: session.itemName(news.item) })) : undefined;
    case "joined":
      return session.tell(() => say(news.is_stored ? "stored" : "joined", { name: nameOf(news.creature) }));
    case "level_up":
      // One message for an award that gives several levels.
      if (news.level !== session.creature(news.creature)?.level) return;
      return session.tell(() => say("levelUp", { name: nameOf(news.creature), level: news.level }));
    case "evolved":
      return evolution(session, news.from, news.to);
    case "quest_started":
      return session.tell(() => say("questStarted", { quest: quest(news.quest) }));
    case "quest_completed":
      return session.tell(() => say("questCompleted", { quest: quest(news.quest) }));
    case "ending":
      return ending(session);
  }
}

async function warp({ setting: { world, content } }: Session, position: Position): Promise<void> {
  await world.fade("out");
  world.enter(content, position);
  await world.fade("in");
}

async function speak({ campaign, setting }: Session, speaker: Label, lines: Label[]): Promise<void> {
  const { content, world, overlays } = setting;
  const { position } = campaign.journal();
  const people = content.maps[position?.map ?? ""]?.people ?? [];
  const rows = people.map(({ id, is_trainer }) => ({ id, row: (is_trainer ? content.trainers : content.npcs)[id] }));
  const person = rows.find(({ row }) => row?.name.default === speaker.default);
  if (person && position) world.turnToPlayer(person.id, position.facing);
  const face = person ? (person.row?.sprite ?? person.id) : null;
  for (const line of lines) await tell(overlays, () => label(line), { name: () => label(speaker), face });
}
