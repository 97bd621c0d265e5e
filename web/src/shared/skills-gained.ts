import type { Catalog } from "sonmat";
import { label } from "./words.ts";

/** The names of the skills that a unit gains by evolving `from` one form `to` another. */
export function skillsGained({ units, skills }: Catalog, from: string, to: string): string[] {
  const gained = (units[to]?.skills ?? []).filter((skill) => !units[from]?.skills.includes(skill));
  return gained.map((skill) => label(skills[skill]?.name, skill));
}
