import { el, fill } from "../shared/dom.ts";
import { faultList, faultsOf } from "../shared/faults.ts";
import { onDrop } from "../shared/folders.ts";
import { language } from "../shared/words.ts";
import { door } from "./door.ts";
import { compileLab } from "./lab/connection.ts";
import { warmUp } from "./lab/warm-up.ts";
import { applyTheme } from "./preferences.ts";
import { droppedFolder, type Folder } from "./project/intake.ts";
import { Project } from "./project/project.ts";
import { say } from "./words.ts";
import type { Workspace } from "./workspace.ts";

/** Shows the front door, or the project that the address names. */
export class App {
  private workspace: Workspace | null = null;
  /** Counts what has been asked for, so that a slow load never replaces a later one. */
  private visits = 0;
  private readonly warming = new AbortController();

  constructor(private readonly root: HTMLElement) {
    applyTheme();
    document.documentElement.lang = language();
    if (!isSecureContext) {
      fill(root, el("p", { class: "notice", role: "alert" }, say("insecure")));
      return;
    }
    addEventListener("hashchange", () => void this.route());
    onDrop((transfer) => {
      const [only, second] = transfer.files;
      const isSetting = only && !second && only.name.endsWith(".toml") && only.name !== "sonmat.toml";
      if (isSetting && this.workspace) void this.workspace.takeFile(only);
      else void this.open(droppedFolder(transfer));
    });
    void this.route();
    // Both are needed once data is chosen. A failure shows then.
    Promise.all([compileLab(), import("./workspace.ts")])
      .then(() => warmUp(this.warming.signal))
      .catch(() => {});
  }

  private async route(): Promise<void> {
    const id = location.hash.slice(1);
    if (id === "") return this.showDoor();
    await this.show(Project.stored(id));
  }

  private open(folder: Promise<Folder>): Promise<void> {
    return this.show(folder.then((own) => Project.of(own)));
  }

  private showDoor(error?: unknown): void {
    this.clear();
    document.title = say("title");
    const alert = error !== undefined && el("div", { class: "notice bad", role: "alert" }, faultList(faultsOf(error)));
    fill(this.root, door({ open: (folder) => void this.open(folder), relabel: () => this.showDoor(error), alert }));
  }

  private clear(): number {
    this.workspace?.close();
    this.workspace = null;
    return ++this.visits;
  }

  private async show(loading: Promise<Project>): Promise<void> {
    const visit = this.clear();
    this.warming.abort();
    fill(this.root, el("p", { class: "waiting", role: "status" }, say("opening")));
    try {
      const [project, { Workspace }] = await Promise.all([loading, import("./workspace.ts")]);
      if (visit !== this.visits) return project.close();
      if (location.hash !== `#${project.id}`) history.pushState(null, "", `#${project.id}`);
      document.title = `${project.name} · ${say("title")}`;
      this.workspace = new Workspace(this.root, project);
    } catch (error) {
      if (visit !== this.visits) return;
      history.replaceState(null, "", location.pathname + location.search);
      this.showDoor(error);
    }
  }
}
