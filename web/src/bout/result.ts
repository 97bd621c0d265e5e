import type { BattleEvent } from "sonmat";
import { el } from "../shared/dom.ts";
import type { Match } from "./matchmaking.ts";
import type { Names } from "./show/names.ts";
import { say } from "./words.ts";

export type Ending = Extract<BattleEvent, { kind: "end" }>;

export function result(ending: Ending, digest: string, match: Match, names: Names): HTMLElement {
  const command = `sonmat fight . --a ${match.a} --b ${match.b} --seed ${match.seed} --digest`;
  return el(
    "section",
    { id: "result", class: "panel", role: "status" },
    el("h2", { class: "strong" }, verdict(ending, match, names)),
    el("p", {}, el("span", { class: "quiet" }, say("digest"), " "), el("code", { id: "digest" }, digest)),
    !match.isPlayed && el("small", {}, say("sameDigest"), " ", el("code", {}, command)),
  );
}

function verdict({ winner, fled, timed_out }: Ending, match: Match, names: Names): string {
  if (fled) return say("fled", { side: say(fled) });
  if (winner) return say("wins", { side: say(winner), name: names.kind(match[winner]) });
  return say(timed_out ? "timedOut" : "draw");
}
