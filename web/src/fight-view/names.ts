import type { Catalog } from "sonmat";
import { splitAddress } from "../shared/battle.ts";
import { label } from "../shared/words.ts";

/** The names of a pack's units, skills and statuses, in the current language. */
export class Names {
  /** The keys of `nicknames` are units' names in events. */
  constructor(
    readonly catalog: Catalog,
    private readonly nicknames = new Map<string, string>(),
  ) {}

  kind(id: string): string {
    return label(this.catalog.units[id]?.name, id);
  }

  /** For a name in events: `wolf#2` gives "Wolf 2". */
  unit(name: string): string {
    const [, kind = name, number] = (name in this.catalog.units ? null : /^(.*)#(\d+)$/s.exec(name)) ?? [];
    return this.nicknames.get(name) ?? (number ? `${this.kind(kind)} ${number}` : this.kind(kind));
  }

  skill(id: string): string {
    return label(this.catalog.skills[id]?.name, id);
  }

  status(id: string): string {
    return label(this.catalog.statuses[id], id);
  }

  /** For the `from` of a hit: `skills.slash` gives "Slash". */
  source(address: string): string {
    const [table, id] = splitAddress(address);
    return table === "skills" ? this.skill(id) : table === "statuses" ? this.status(id) : id || address;
  }
}

/** At most `digits` decimals, and no trailing zeros. */
export function formatNumber(value: number, digits = 0): string {
  return String(Number(value.toFixed(digits)));
}
