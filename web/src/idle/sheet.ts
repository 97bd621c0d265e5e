import type { CreatureStat } from "sonmat";
import { button } from "../fight-view/controls.ts";
import { formatNumber, type Names } from "../fight-view/names.ts";
import { el } from "../shared/dom.ts";
import { term } from "../shared/terms.ts";
import { say } from "./words.ts";

type Modifier = CreatureStat["modifiers"][number];

const DIGITS = 3;

/** The hero's stats, and where the chosen one comes from. */
export function statSheet(
  stats: CreatureStat[],
  chosen: string | null,
  choose: (stat: string) => void,
  names: Names,
): HTMLElement[] {
  const link = (prefix: string, line: CreatureStat): HTMLElement =>
    button(
      `${prefix}-${line.stat}`,
      () => choose(line.stat),
      { isOn: line.stat === chosen, title: line.stat },
      el("span", {}, term(line.stat)),
      el("b", { class: tone(line, line.modifiers) }, shown(line, line.value)),
    );
  const line = stats.find(({ stat }) => stat === chosen);
  const inputs = stats.filter(({ stat }) => line?.inputs.includes(stat)).map((input) => link("input", input));
  return [
    el(
      "section",
      { id: "source", "aria-live": "polite" },
      ...(line ? source(line, inputs, names) : [el("p", { class: "quiet" }, say("pickStat"))]),
    ),
    el("div", { class: "stats" }, ...stats.filter(({ traits }) => traits.is_own).map((each) => link("stat", each))),
  ];
}

function source(line: CreatureStat, inputs: HTMLElement[], names: Names): HTMLElement[] {
  const { stat, value, formula, modifiers, min, max } = line;
  const entry = (title: Parameters<typeof say>[0], parts: (HTMLElement | string)[]): HTMLElement[] =>
    parts.length > 0 ? [el("dt", {}, say(title)), el("dd", {}, ...parts)] : [];
  const changes = modifiers.map((own) =>
    el("span", {}, names.status(own.status), " ", el("b", { class: tone(line, [own]) }, amount(line, own))),
  );
  const range = [min !== null && `≥ ${shown(line, min)}`, max !== null && `≤ ${shown(line, max)}`];
  return [
    el("h3", { class: "strong" }, `${term(stat)} = ${shown(line, value)}`),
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

const percentage = (share: number): string => `${formatNumber(share * 100, 1)}%`;

function shown({ traits }: CreatureStat, value: number): string {
  return traits.is_share ? percentage(value) : formatNumber(value, DIGITS);
}

function amount(line: CreatureStat, { kind, value }: Modifier): string {
  if (kind === "override") return `= ${shown(line, value)}`;
  if (kind === "multiply") return `×${formatNumber(value, DIGITS)}`;
  const size = Math.abs(value);
  return (value < 0 ? "−" : "+") + (kind === "percent" ? percentage(size) : shown(line, size));
}

/** Green if the modifiers help and red if they harm. Where they do both, or nothing, there is no colour. */
function tone({ traits }: CreatureStat, modifiers: Modifier[]): "good" | "bad" | false {
  // An override replaces the value, so its sign does not say whether it helps.
  if (modifiers.some(({ kind }) => kind === "override")) return false;
  const rises = modifiers.map(({ kind, value }) => (kind === "multiply" ? value - 1 : value));
  const gains = rises.map((rise) => (traits.is_lower_better ? -rise : rise));
  const [helps, harms] = [gains.some((gain) => gain > 0), gains.some((gain) => gain < 0)];
  return helps !== harms && (helps ? "good" : "bad");
}
