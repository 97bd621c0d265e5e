import { button } from "../fight-view/controls.ts";
import type { Names } from "../fight-view/names.ts";
import { levelText } from "../fight-view/words.ts";
import { el } from "../shared/dom.ts";
import type { KeptGame, KeptGames } from "../shared/kept-games.ts";
import { saySaves, timeOf } from "../shared/save-words.ts";
import { say } from "./words.ts";

/** The list of kept games. Deleting one needs a second click, to confirm. */
export class EarlierGames {
  private toDelete: number | null = null;

  constructor(
    private readonly kept: KeptGames,
    private readonly names: Names,
    private readonly resume: (game: KeptGame) => void,
    private readonly redraw: () => void,
  ) {}

  draw(): HTMLElement | false {
    const rows = this.kept.list().map((game) => this.row(game));
    return rows.length > 0 && el("section", { id: "earlier", class: "panel" }, el("h2", {}, say("earlier")), ...rows);
  }

  private row(game: KeptGame): HTMLElement {
    const { number, save } = game;
    const { name, party, gold } = save.journal();
    const hero = party.slice(0, 1).map(({ species, level }) => `${this.names.kind(species)} ${levelText(level)}`);
    const remove = (): void => {
      if (this.toDelete === number) this.kept.remove(number);
      this.toDelete = number;
      this.redraw();
    };
    const stage = this.toDelete === number ? "deleteForGood" : "delete";
    return el(
      "div",
      { class: "row" },
      el("p", { class: "wide" }, [name, ...hero, `${gold} ${say("gold")}`].join(" · "), el("small", {}, timeOf(save))),
      button(`resume-${number}`, () => this.resume(game), {}, say("goOnWithIt")),
      button(`${stage}-${number}`, remove, {}, saySaves(stage)),
    );
  }
}
