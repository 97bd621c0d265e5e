// What all the games need to read a battle's events and options.

import type { BattleEvent, SkillOption } from "sonmat";

export type EventOf<Kind extends BattleEvent["kind"]> = Extract<BattleEvent, { kind: Kind }>;

/** `skills.slash` is the row `slash` of the table `skills`. The id may hold dots. */
export function splitAddress(address: string): [table: string, id: string] {
  const [table = "", id = ""] = address.split(/\.(.*)/);
  return [table, id];
}

/** Whether a hit comes from a status, such as a tick of poison. */
export function isFromStatus(hit: { from: string }): boolean {
  return hit.from.startsWith("statuses.");
}

/**
 * `options` tries each skill on the first enemy, so it refuses a heal on allies for its target alone. A press with no
 * target lets the engine find a legal one, so such a skill must not look unusable.
 */
export function needsOtherTarget({ refused }: SkillOption): boolean {
  return refused === "wrong-target";
}
