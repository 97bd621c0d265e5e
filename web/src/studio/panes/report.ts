import type { Section } from "sonmat/lab";
import { el, fill } from "../../shared/dom.ts";
import { faultList } from "../../shared/faults.ts";
import type { Session } from "../session.ts";
import { say } from "../words.ts";
import { appendBlocks, parsed } from "./drawing.ts";

/** The command line's report, a section at a time. A new one keeps the reader's place and open folds. */
export class ReportPane {
  readonly element: HTMLElement;
  private readonly contents = el("nav", { class: "contents" });
  private readonly notice = el("div", {});
  private readonly scroller = el("div", { class: "scroller", tabindex: 0 });
  private readonly open = new Set<string>();
  private current = "top";

  constructor(private readonly session: Session) {
    this.element = el("div", { class: "report" }, this.contents, this.notice, this.scroller);
    session.on(["report"], () => void this.draw(this.scroller.scrollTop));
    // Until there is a report, the live figures stand in for it.
    session.on(["preview"], () => session.report || fill(this.scroller, parsed(session.preview?.html ?? "")));
    session.on(["stage", "report", "data"], () => this.drawNotice());
    this.drawNotice();
  }

  /** Goes to a section or a fold. */
  async reveal(anchor: string): Promise<void> {
    const holds = ({ id, folds }: Section): boolean => id === anchor || Object.hasOwn(folds, anchor);
    const section = this.session.report?.sections.find(holds);
    if (!section) return;
    this.current = section.id;
    this.open.add(anchor);
    await this.draw(0);
    const summary = this.scroller.querySelector<HTMLElement>(`[id="${anchor}"] > summary`);
    summary?.focus({ preventScroll: true });
    summary?.scrollIntoView();
  }

  private drawNotice(): void {
    const { stage, report, version, failure, data } = this.session;
    const isBehind = report !== null && report.version !== version;
    const questions = data?.profile?.questions.length ?? 0;
    const button = (key: "answer" | "retry", attributes: Record<string, string | boolean>): HTMLElement =>
      el("button", { type: "button", ...attributes }, say(key));
    this.element.classList.toggle("behind", isBehind);
    this.element.ariaBusy = String(stage !== "failed" && (isBehind || report === null));
    fill(
      this.notice,
      questions > 0 &&
        el(
          "div",
          { class: "notice" },
          el("span", {}, say("guessed", { count: questions })),
          button("answer", { "data-tab": "profile" }),
        ),
      stage === "failed" &&
        el(
          "div",
          { class: "notice bad failure", role: "alert" },
          el("strong", {}, say("noReport")),
          faultList(failure.slice(0, 20)),
          button("retry", { "data-retry": true }),
        ),
      stage !== "failed" &&
        report === null &&
        el("p", { class: "waiting" }, say(stage === "opening" ? "opening" : "firstReport")),
    );
  }

  private async draw(top: number): Promise<void> {
    const sections = this.session.report?.sections ?? [];
    const section = sections.find(({ id }) => id === this.current) ?? sections[0];
    const hadFocus = this.contents.contains(document.activeElement);
    const link = ({ id, title }: Section): HTMLElement =>
      el(
        "button",
        {
          type: "button",
          "data-section": id,
          "aria-current": id === section?.id && "page",
          onclick: () => void this.reveal(id),
        },
        title,
      );
    fill(this.contents, ...sections.map(link));
    if (hadFocus) this.contents.querySelector<HTMLElement>("[aria-current]")?.focus();
    // It keeps the old one's height until it is filled, so that the reader's place does not jump.
    const page = el("div", { class: "drawn", style: top > 0 && `min-height:${this.scroller.scrollHeight}px` });
    fill(this.scroller, page);
    this.scroller.scrollTop = top;
    if (section) await this.append(page, section, section.blocks);
    page.style.minHeight = "";
  }

  private async append(parent: HTMLElement, section: Section, blocks: string[]): Promise<void> {
    const filling: (() => Promise<void>)[] = [];
    await appendBlocks(parent, blocks, (block) => {
      for (const fold of block.querySelectorAll("details")) {
        let filled: Promise<void> | undefined;
        const fillFold = (): Promise<void> => {
          filled ??= this.append(fold.lastElementChild as HTMLElement, section, section.folds[fold.id] ?? []);
          return filled;
        };
        fold.open = this.open.has(fold.id);
        if (fold.open) filling.push(fillFold);
        fold.addEventListener("toggle", () => {
          if (!fold.open) return void this.open.delete(fold.id);
          this.open.add(fold.id);
          void fillFold();
        });
      }
    });
    for (const fillFold of filling) await fillFold();
  }
}
