import type { StatLine } from "sonmat";
import { button } from "../bout/show/controls.ts";
import { figure, type Names } from "../bout/show/names.ts";
import { el } from "../shared/dom.ts";
import { term } from "../shared/terms.ts";
import { say } from "./words.ts";

const DIGITS = 3;

/** Every stat, and where the chosen one comes from. */
export function statSheet(
  stats: StatLine[],
  chosen: string | null,
  choose: (stat: string) => void,
  names: Names,
): HTMLElement[] {
  const link = (prefix: string, { stat, value, modifiers }: StatLine): HTMLElement =>
    button(
      `${prefix}-${stat}`,
      () => choose(stat),
      { isOn: stat === chosen, title: stat },
      el("span", {}, term(stat)),
      el("b", { class: modifiers.length > 0 && "good" }, figure(value, DIGITS)),
    );
  const line = stats.find(({ stat }) => stat === chosen);
  const inputs = stats.filter(({ stat }) => line?.inputs.includes(stat)).map((input) => link("input", input));
  return [
    el(
      "section",
      { id: "source", "aria-live": "polite" },
      ...(line ? source(line, inputs, names) : [el("p", { class: "quiet" }, say("pickStat"))]),
    ),
    el("div", { class: "stats" }, ...stats.map((each) => link("stat", each))),
  ];
}

function source(
  { stat, value, formula, modifiers, min, max }: StatLine,
  inputs: HTMLElement[],
  names: Names,
): HTMLElement[] {
  const entry = (title: Parameters<typeof say>[0], parts: (HTMLElement | string)[]): HTMLElement[] =>
    parts.length > 0 ? [el("dt", {}, say(title)), el("dd", {}, ...parts)] : [];
  const changes = modifiers.map((modifier) =>
    el("span", {}, names.status(modifier.status), " ", el("b", { class: "good" }, amount(modifier))),
  );
  const range = [min !== null && `≥ ${figure(min, DIGITS)}`, max !== null && `≤ ${figure(max, DIGITS)}`];
  return [
    el("h3", { class: "strong" }, `${term(stat)} = ${figure(value, DIGITS)}`),
    el(
      "dl",
      {},
      ...entry("formula", formula === null ? [] : [formula]),
      ...entry("inputs", inputs),
      ...entry("modifiers", changes),
      ...entry(
        "range",
        range.flatMap((bound) => (bound ? el("span", {}, bound) : [])),
      ),
    ),
  ];
}

function amount({ kind, value }: StatLine["modifiers"][number]): string {
  if (kind === "multiply") return `×${figure(value, DIGITS)}`;
  const size = Math.abs(value);
  return (value < 0 ? "−" : "+") + (kind === "percent" ? `${figure(size * 100, 1)}%` : figure(size, DIGITS));
}
