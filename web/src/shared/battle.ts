// What all the games need to read a battle's events.

import type { BattleEvent } from "sonmat";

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
