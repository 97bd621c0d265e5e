import type { Catalog } from "sonmat";

export interface Lineup {
  a: string;
  b: string;
}

/** The units of each team, or each unit alone in a pack that has too few teams for a fight. */
export function contenders({ teams, units }: Catalog): Map<string, string[]> {
  const loners = Object.keys(teams).length < 2 ? Object.keys(units) : [];
  return new Map([...loners.map((unit): [string, string[]] => [unit, [unit]]), ...Object.entries(teams)]);
}

/** The hero against the largest team. */
export function firstLineup(catalog: Catalog): Lineup {
  const all = [...contenders(catalog)];
  const [a = ""] = all.find(([, [first = ""]]) => catalog.units[first]?.role === "hero") ?? all[0] ?? [];
  const [b = a] = all.filter(([id]) => id !== a).sort(([, x], [, y]) => y.length - x.length)[0] ?? [];
  return { a, b };
}
