// Watching one fight: everyone's health, and the log up to a moment.

import type { Fight } from "sonmat/lab";
import { el, fill } from "../../shared/dom.ts";
import { faultList, faultsOf } from "../../shared/faults.ts";
import { say } from "../words.ts";
import { openDialog } from "./dialog.ts";

const MOMENT_MILLIS = 220;
const LINES_SHOWN = 200;
const UNITS_A_SIDE = 12;

export function watchFight(playing: Promise<Fight>): void {
  const { dialog, heading, body } = openDialog("fight", say("fight"));
  fill(body, el("p", { class: "waiting" }, say("opening")));
  playing.then(
    (fight) => {
      heading.textContent = say("versus", { a: fight.sides[0], b: fight.sides[1] });
      if (dialog.open) dialog.addEventListener("close", player(fight, body));
    },
    (error: unknown) => fill(body, faultList(faultsOf(error))),
  );
}

/** It starts to play, and gives the way to stop it. */
function player(fight: Fight, body: HTMLElement): () => void {
  const last = fight.moments.length - 1;
  const [sides, log, clock] = [
    el("div", { class: "sides" }),
    el("ol", { class: "log", tabindex: 0, "aria-label": say("log") }),
    el("output", {}),
  ];
  const position = el("input", {
    type: "range",
    id: "moment",
    min: 0,
    max: last,
    value: 0,
    "aria-label": say("moment"),
  });
  const toggle = el("button", { type: "button", id: "play", class: "primary" });
  let timer: ReturnType<typeof setInterval> | undefined;

  const draw = (): void => {
    const past = fight.moments.slice(0, position.valueAsNumber + 1);
    const time = (seconds: number): string => (fight.has_turns ? "" : say("seconds", { time: seconds.toFixed(2) }));
    const lines = past.flatMap(({ t, lines }) => lines.map((line) => [t, line] as const)).slice(-LINES_SHOWN);
    fill(sides, ...[0, 1].map((side) => healthBars(fight, past, side)));
    fill(log, ...lines.map(([t, line]) => el("li", {}, el("time", {}, time(t)), line)));
    log.scrollTop = log.scrollHeight;
    clock.value = time(past.at(-1)?.t ?? 0);
  };
  const play = (isPlaying: boolean): void => {
    clearInterval(timer);
    timer = isPlaying ? setInterval(step, MOMENT_MILLIS) : undefined;
    toggle.textContent = say(isPlaying ? "pause" : "play");
  };
  const step = (): void => {
    position.stepUp();
    draw();
    if (position.valueAsNumber >= last) play(false);
  };
  toggle.addEventListener("click", () => {
    if (position.valueAsNumber >= last) position.value = "0";
    play(timer === undefined);
  });
  position.addEventListener("input", () => {
    play(false);
    draw();
  });
  fill(
    body,
    sides,
    el("div", { class: "controls" }, toggle, position, clock),
    log,
    fight.is_cut && el("p", { class: "aside" }, say("cut")),
    fight.diagnostics.length > 0 && faultList(fight.diagnostics),
  );
  draw();
  play(true);
  toggle.focus();
  return () => play(false);
}

function healthBars({ units }: Fight, past: Fight["moments"], side: number): HTMLElement {
  const health = new Map(past.flatMap((moment) => moment.health).map(([unit, value, max]) => [unit, { value, max }]));
  const own = [...health].filter(([unit]) => units[unit]?.side === side);
  // Of a crowd, those who still stand.
  const shown = (own.length > UNITS_A_SIDE ? own.filter(([, { value }]) => value > 0) : own).slice(0, UNITS_A_SIDE);
  const bar = ([unit, { value, max }]: (typeof own)[number]): HTMLElement =>
    el(
      "label",
      { class: value <= 0 && max > 0 && "fallen" },
      el("span", {}, units[unit]?.name),
      el("span", { class: "aside" }, `${Math.ceil(value)} / ${Math.ceil(max)}`),
      el("progress", { value, max }),
    );
  return el("div", { class: `side-${side}` }, ...shown.map(bar));
}
