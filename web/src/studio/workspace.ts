import type { Replay } from "sonmat/lab";
import { el, fill } from "../shared/dom.ts";
import { faultList, faultsOf } from "../shared/faults.ts";
import { watchFight } from "./dialogs/fight.ts";
import { openSave } from "./dialogs/save.ts";
import { changesPane } from "./panes/changes.ts";
import { figuresPane } from "./panes/figures.ts";
import { messagesPane } from "./panes/messages.ts";
import { profilePane } from "./panes/profile.ts";
import { ReportPane } from "./panes/report.ts";
import { TunerPane } from "./panes/tuner.ts";
import { preferenceButtons } from "./preferences.ts";
import type { Project } from "./project/project.ts";
import { Session } from "./session.ts";
import { takeSettingsFile } from "./settings-file.ts";
import { TablesPane } from "./tables/pane.ts";
import { Tabs } from "./tabs.ts";
import { say } from "./words.ts";

/** An open project: the report and its companions on one side, and the tables with the live figures on the other. */
export class Workspace {
  private readonly session: Session;
  private readonly listening = new AbortController();
  private readonly bar = el("header", { class: "bar" });
  private readonly notices = el("div", { class: "notices" });
  private readonly status = el("span", { id: "status", role: "status" });
  private readonly tabs: Tabs<"report" | "tables" | "tune" | "changes" | "messages" | "profile">;
  private readonly report: ReportPane;
  private readonly tables: TablesPane;
  private readonly unstored = el("p", { class: "notice bad", role: "alert", hidden: true });

  constructor(
    root: HTMLElement,
    private readonly project: Project,
  ) {
    const session = new Session(project);
    const tuner = new TunerPane(session);
    this.session = session;
    this.report = new ReportPane(session);
    this.tables = new TablesPane(session, (address, cell) => {
      tuner.addKnob(address, cell);
      this.tabs.select("tune");
    });
    const side = el("div", { class: "side" }, this.tables.element, figuresPane(session));
    this.tabs = new Tabs({
      report: this.report.element,
      tables: side,
      tune: tuner.element,
      changes: changesPane(session),
      messages: messagesPane(session),
      profile: profilePane(session, (file) => void this.takeFile(file)),
    });
    const body = el("div", { class: "workspace" }, this.bar, this.notices, this.tabs.element);
    body.addEventListener("click", (event) => this.follow(event));
    addEventListener("keydown", (event) => this.onKey(event), { signal: this.listening.signal });
    session.on(["stage", "edits"], () => this.drawStatus());
    session.on(["data", "edits", "report"], () => this.drawTabs());
    project.onChange = () => {
      void session.follow();
      this.drawStatus();
      this.tables.showEdits();
    };
    this.notices.append(this.unstored);
    this.drawBar();
    fill(root, body);
    void session.follow();
    void this.offerEarlierEdits();
    const written = project.takeWritten();
    if (written.length > 0) this.notify("written", el("span", {}, say("written", { files: written.join(", ") })));
  }

  async takeFile(file: File): Promise<void> {
    try {
      this.tabs.select(await takeSettingsFile(this.session, file));
    } catch (error) {
      this.notify("bad", faultList(faultsOf(error)));
    }
  }

  close(): void {
    this.listening.abort();
    this.session.close();
    this.project.close();
    this.tables.close();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  }

  private drawBar(): void {
    const relabel = (): void => {
      this.drawBar();
      void this.session.follow();
    };
    const move = (id: "undo" | "redo", by: -1 | 1, sign: string): HTMLElement =>
      el(
        "button",
        {
          type: "button",
          id,
          class: "plain",
          "aria-label": say(id),
          title: say(id),
          onclick: () => this.project.move(by),
        },
        sign,
      );
    fill(
      this.bar,
      el("a", { href: "#", class: "brand" }, say("title")),
      el("h1", {}, this.project.name),
      move("undo", -1, "↶"),
      move("redo", 1, "↷"),
      this.status,
      el(
        "button",
        { type: "button", id: "save", class: "primary", onclick: () => void openSave(this.session) },
        say("save"),
      ),
      ...preferenceButtons(relabel),
    );
    this.drawStatus();
    this.drawTabs();
  }

  private drawStatus(): void {
    const [{ stage, faults }, { work, isStored }] = [this.session, this.project];
    const state = faults.length > 0 ? "bad" : stage;
    this.status.dataset.stage = state;
    this.status.textContent = say(`stage-${state}`);
    this.bar.querySelector("#undo")?.setAttribute("aria-disabled", String(work.at === 0));
    this.bar.querySelector("#redo")?.setAttribute("aria-disabled", String(work.at === work.steps.length - 1));
    this.unstored.hidden = isStored;
    this.unstored.textContent = say("unstored");
  }

  private drawTabs(): void {
    const { data, edits, report } = this.session;
    const messages = (report?.diagnostics ?? data?.diagnostics ?? []).filter(({ severity }) => severity !== "note");
    this.tabs.label({
      report: [say("report")],
      tables: [say("tables")],
      tune: [say("tune")],
      changes: [say("changes"), edits.length],
      messages: [say("messages"), messages.length],
      profile: data?.profile?.text != null && [say("profile"), data.profile.questions.length],
    });
  }

  /** The buttons that the lab has drawn, and the like of them in the panes. */
  private follow(event: MouseEvent): void {
    const target = (event.target as Element).closest<HTMLElement>("a[href^='#'], button");
    const { source, fight, proposal, tab, retry } = target?.dataset ?? {};
    const anchor = target?.closest(".drawn") && target.getAttribute("href");
    if (anchor) {
      event.preventDefault();
      this.report.reveal(anchor.slice(1));
    } else if (source !== undefined) {
      this.tabs.selectIfHidden("tables");
      void this.tables.reveal(source);
    } else if (fight !== undefined) {
      const version = (target?.closest(".report") && this.session.report?.version) || this.session.version;
      if (version) watchFight(this.session.quick.call("watch", version, JSON.parse(fight) as Replay));
    } else if (proposal !== undefined) {
      const changes = this.session.report?.proposals[Number(proposal)]?.changes ?? [];
      this.project.apply(changes);
      if (changes[0]) void this.tables.reveal(changes[0].path, false);
    } else if (tab === "profile" || tab === "messages") {
      this.tabs.select(tab);
    } else if (retry !== undefined) {
      this.session.retry();
    }
  }

  private onKey(event: KeyboardEvent): void {
    // A text field has an undo of its own.
    const isTyping = (event.target as Element).matches("textarea, input:not([type=range])");
    if (!(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]")) return;
    // The key's place, since a Korean layout gives other letters.
    const key = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code.replace("Key", "").toLowerCase();
    if (key === "s") void openSave(this.session);
    else if (key === "z" && !isTyping) this.project.move(event.shiftKey ? 1 : -1);
    else if (key === "y" && !isTyping) this.project.move(1);
    else return;
    event.preventDefault();
  }

  private async offerEarlierEdits(): Promise<void> {
    const edits = this.project.work.steps.length === 1 && (await this.project.earlierEdits());
    if (!edits) return;
    const bring = el("button", { type: "button", id: "bring" }, say("bring"));
    const notice = this.notify("", el("span", {}, say("earlier", { count: Object.keys(edits).length })), bring);
    bring.addEventListener("click", () => {
      this.project.edit(edits);
      this.tabs.select("changes");
      notice.remove();
    });
  }

  private notify(kind: string, ...content: HTMLElement[]): HTMLElement {
    const dismiss = el("button", { type: "button", class: "plain", onclick: () => notice.remove() }, say("close"));
    const notice: HTMLElement = el("div", { class: `notice ${kind}`, role: "alert" }, ...content, dismiss);
    this.notices.append(notice);
    return notice;
  }
}
