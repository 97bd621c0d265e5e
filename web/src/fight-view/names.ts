import type { Catalog } from "sonmat";
import { splitAddress } from "../shared/battle.ts";
import { label } from "../shared/words.ts";

/** What to call a pack's things, in the language of the moment. */
export class Names {
  /** `nicknames` are by a unit's name in events. */
  constructor(
    readonly catalog: Catalog,
    private readonly nicknames = new Map<string, string>(),
  ) {}

  kind(id: string): string {
    return label(this.catalog.units[id]?.name, id);
  }

  /** Of a name in events, such as `wolf#2`. */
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

  /** Of where a hit comes from, such as `skills.slash`. */
  source(address: string): string {
    const [table, id] = splitAddress(address);
    return table === "skills" ? this.skill(id) : table === "statuses" ? this.status(id) : id || address;
  }
}

/** At most `digits` decimals, and no trailing zeros. */
export function figure(value: number, digits = 0): string {
  return String(Number(value.toFixed(digits)));
}
