// The card that covers the field before a fight, in a pause, and after it.

import type { Diagnostic } from "sonmat";
import type { EventOf } from "../../shared/battle.ts";
import { el } from "../../shared/dom.ts";
import { faultList } from "../../shared/faults.ts";
import { BUTTON_NAMES, SKILL_KEYS } from "../play/controls.ts";
import { say } from "./words.ts";

export type Card =
  | { kind: "ready" | "paused" }
  /** Only a recording has a `digest`. */
  | { kind: "over"; ending: EventOf<"end"> | null; seconds: number; bestCombo: number; digest: string | null }
  | { kind: "failed"; faults: Diagnostic[]; isRecording: boolean };

const BUTTONS = { ready: "begin", paused: "resume", over: "again", failed: "back" } as const;

function help(): HTMLElement[] {
  const names = (keys: string[]): { keys: string } => ({ keys: keys.slice(0, SKILL_KEYS.length).join(" ") });
  const rows = (["keyboard", "mouse", "gamepad"] as const).flatMap((device) => [
    el("dt", {}, say(device)),
    el("dd", {}, say(`${device}Help`, names(device === "gamepad" ? BUTTON_NAMES : SKILL_KEYS))),
  ]);
  return [el("dl", {}, ...rows), el("p", { class: "quiet" }, say("chainHelp"))];
}

function verdictOf(ending: EventOf<"end"> | null): "won" | "lost" | "drawn" | "timedOut" | "cutShort" {
  if (!ending) return "cutShort";
  if (ending.winner === null) return ending.timed_out ? "timedOut" : "drawn";
  return ending.winner === "a" ? "won" : "lost";
}

function content(card: Card): HTMLElement[] {
  if (card.kind === "failed") {
    const advice = card.isRecording ? [el("p", {}, say("badRecording"))] : [];
    return [el("h2", {}, say("failed")), ...advice, faultList(card.faults)];
  }
  if (card.kind !== "over") return [el("h2", {}, say(card.kind)), ...help()];
  const { ending, seconds, bestCombo, digest } = card;
  const verdict = verdictOf(ending);
  return [
    el("h2", { class: verdict }, say(verdict)),
    el("p", {}, say("summary", { seconds: seconds.toFixed(2), combo: bestCombo })),
    ...(digest === null ? [] : [el("p", { class: "quiet" }, `${say("digest")} `, el("code", {}, digest))]),
  ];
}

export function drawCard(card: Card, confirm: () => void): HTMLElement {
  const title = card.kind === "over" && card.digest !== null ? "back" : BUTTONS[card.kind];
  const button = el("button", { type: "button", name: "confirm", onclick: confirm }, say(title));
  return el("section", { class: `notice panel ${card.kind}`, role: "alert" }, ...content(card), button);
}
