import type { Names } from "../fight-view/names.ts";
import type { EventOf } from "../shared/battle.ts";
import { el } from "../shared/dom.ts";
import type { Match } from "./matchmaking.ts";
import { say } from "./words.ts";

export function result(ending: EventOf<"end">, digest: string, match: Match, names: Names): HTMLElement {
  const command = `sonmat fight . ${option("a", match.a)} ${option("b", match.b)} --seed ${match.seed} --digest`;
  return el(
    "section",
    { id: "result", class: "panel", role: "status" },
    el("h2", { class: "strong" }, verdict(ending, match, names)),
    el("p", {}, el("span", { class: "quiet" }, say("digest"), " "), el("code", { id: "digest" }, digest)),
    !match.isPlayed && el("small", {}, say("sameDigest"), " ", el("code", { id: "command" }, command)),
  );
}

/** An option for a shell, whose value stays one word and is never run. */
function option(name: string, value: string): string {
  // Without the sign, a value that begins with a dash would be taken for another option.
  return `--${name}${value.startsWith("-") ? "=" : " "}${quoted(value)}`;
}

function quoted(value: string): string {
  if (/^[\p{L}\p{N}_.-]+$/u.test(value)) return value;
  // Double quotes work on Windows too, but shells still expand these within them.
  return /["$`\\!%“”„]/.test(value) ? `'${value.replaceAll("'", "'\\''")}'` : `"${value}"`;
}

function verdict({ winner, fled, timed_out }: EventOf<"end">, match: Match, names: Names): string {
  if (fled) return say("fled", { side: say(fled) });
  if (winner) return say("wins", { side: say(winner), name: names.kind(match[winner]) });
  return say(timed_out ? "timedOut" : "draw");
}
