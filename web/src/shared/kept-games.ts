import { Save } from "sonmat";

export interface KeptGame {
  number: number;
  save: Save;
}

/** Games that another game replaced in the autosave. Each stays until the player resumes or deletes it. */
export class KeptGames {
  private readonly prefix: string;

  constructor(id: string) {
    this.prefix = `sonmat/${id}/kept-`;
  }

  /** The latest first. One that cannot be read is left where it is. */
  list(): KeptGame[] {
    const open = (number: number): KeptGame[] => {
      try {
        return [{ number, save: Save.parse(`kept-${number}`, this.text(number)) }];
      } catch {
        return [];
      }
    };
    try {
      return this.numbers().flatMap(open);
    } catch {
      // The storage is blocked, which the autosave tells the player.
      return [];
    }
  }

  /** Throws if the storage is full or blocked. */
  add(save: Save): void {
    const [numbers, text] = [this.numbers(), save.text()];
    if (numbers.some((number) => this.text(number) === text)) return;
    // A number is never used twice, because another tab's open list may still show a deleted one.
    localStorage.setItem(this.prefix + Math.max(Date.now(), (numbers[0] ?? 0) + 1), text);
  }

  remove(number: number): void {
    localStorage.removeItem(this.prefix + number);
  }

  private text(number: number): string {
    return localStorage.getItem(this.prefix + number) ?? "";
  }

  private numbers(): number[] {
    const own = Object.keys(localStorage).filter((name) => name.startsWith(this.prefix));
    const numbers = own.map((name) => Number(name.slice(this.prefix.length)));
    return numbers.filter(Number.isSafeInteger).sort((one, other) => other - one);
  }
}
