// Puts several rewards in a row into one message.

import type { News } from "sonmat";
import { language } from "../shared/words.ts";
import type { Session } from "./session.ts";
import { say } from "./words.ts";

const REWARDS = new Set<News["kind"]>(["gold", "items", "exp_gained", "level_up"]);

export const isReward = ({ kind }: News): boolean => REWARDS.has(kind);

/** Such as "You get 100 G, Potion ×2, and Orb." It is empty if there is nothing. */
export function spoilsText(session: Session, gold: number, items: string[], exp = 0): string {
  const counted = [...new Set(items)].map((item) => {
    const count = items.filter((other) => other === item).length;
    return session.itemName(item) + (count > 1 ? ` ×${count}` : "");
  });
  const parts = [gold > 0 && say("gold", { gold }), ...counted, exp > 0 && `${exp} EXP`].filter(
    (part) => part !== false,
  );
  return parts.length === 0 ? "" : say("got", { what: listOf(parts) });
}

export function listOf(parts: string[]): string {
  return new Intl.ListFormat(language()).format(parts);
}

/** One box for all that was gained, and one for the levels that it gave. */
export async function tellRewards(session: Session, run: News[]): Promise<void> {
  let [gold, exp] = [0, 0];
  const [items, levels] = [[] as string[], new Map<number, number>()];
  for (const news of run) {
    if (news.kind === "gold") gold += Math.max(0, news.change);
    if (news.kind === "items") for (let left = news.change; left > 0; left--) items.push(news.item);
    // Each of the party gets the same.
    if (news.kind === "exp_gained") exp = news.amount;
    if (news.kind === "level_up") levels.set(news.creature, news.level);
  }
  const spoils = (): string => spoilsText(session, gold, items, exp);
  const growth = ([creature, level]: [number, number]): string =>
    say("levelUp", { name: session.shownName(creature), level });
  if (spoils() !== "") await session.tell(spoils);
  if (levels.size > 0) await session.tell(() => [...levels].map(growth).join(" "));
}
