import type { Catalog, Side } from "sonmat";
import { el, pickFile } from "../../shared/dom.ts";
import { label } from "../../shared/words.ts";
import { contenders, type Lineup } from "../play/lineup.ts";
import { say } from "./words.ts";

export interface Tools {
  choose(side: Side, contender: string): void;
  restart(): void;
  pause(): void;
  open(file: File): void;
}

/** Who fights, and the buttons above the field. */
export function toolbar(catalog: Catalog, lineup: Lineup, tools: Tools): HTMLElement[] {
  const choice = (side: Side, title: "you" | "opponent"): HTMLElement => {
    const option = ([id, units]: [string, string[]]): HTMLElement => {
      const names = [...new Set(units)].map((unit) => label(catalog.units[unit]?.name, unit));
      return el("option", { value: id, selected: id === lineup[side] }, `${id}: ${names.join(", ")}`);
    };
    const select = el("select", { name: title }, ...[...contenders(catalog)].map(option));
    select.addEventListener("change", () => tools.choose(side, select.value));
    return el("label", {}, say(title), select);
  };
  const button = (title: "restart" | "pause" | "open", onclick: () => void): HTMLElement =>
    el("button", { type: "button", name: title, onclick }, say(title));
  return [
    choice("a", "you"),
    choice("b", "opponent"),
    button("restart", tools.restart),
    button("pause", tools.pause),
    button("open", () => pickFile("", tools.open)),
  ];
}
