import type { Diagnostic, Edit, Preview, Sections } from "sonmat/lab";
import { faultsOf } from "../shared/faults.ts";
import { language } from "../shared/words.ts";
import { Connection, Faults } from "./lab/connection.ts";
import type { Calls, Version } from "./lab/worker.ts";
import { Measuring, type Sharpening } from "./measuring.ts";
import type { Project } from "./project/project.ts";
import type { Edits } from "./project/store.ts";

/** Long work waits for a pause in the edits. */
const PAUSE_MILLIS = 120;

export type Stage = "opening" | "rough" | Sharpening | "failed";
export type Topic = "stage" | "data" | "edits" | "preview" | "report";

/** The data as it loads under the current profile. */
export interface Data {
  profile: ReturnType<Calls["profile"]> | null;
  tables: string[];
  /** If there are no tables, why not. */
  diagnostics: Diagnostic[];
}

/** Follows a project's edits: it checks each, keeps the last good version, and has that measured. */
export class Session {
  readonly quick: Connection;
  readonly deep: Connection;
  stage: Stage = "opening";
  data: Data | null = null;
  /** The latest version that has no bad value. All figures are of this one. */
  version: Version | null = null;
  /** How that differs from the files. */
  edits: Edit[] = [];
  /** What is wrong with the values that have been typed since. */
  faults: Diagnostic[] = [];
  preview: Preview | null = null;
  report: (Sections & { version: Version }) | null = null;
  /** Why the figures could not be had. */
  failure: Diagnostic[] = [];

  private readonly listeners: [Topic, () => void][] = [];
  /** The value under a slider that is being dragged. */
  private dragged: Edits = {};
  private measuring: Measuring;
  private loadedAs = "";
  private followed = "";
  private following: Promise<void> | null = null;

  constructor(readonly project: Project) {
    [this.quick, this.deep] = [new Connection(project.folder.files), new Connection(project.folder.files)];
    this.measuring = new Measuring(this.quick, this.deep);
  }

  on(topics: Topic[], listener: () => void): void {
    for (const topic of topics) this.listeners.push([topic, listener]);
  }

  /** What the user sees in the tables, good or bad. */
  get wanted(): Version {
    const { edits, profile } = this.project.step;
    return { edits: { ...edits, ...this.dragged }, profile, lang: language() };
  }

  drag(values: Edits): void {
    this.dragged = values;
    void this.follow();
  }

  retry(): void {
    [this.followed, this.loadedAs] = ["", ""];
    void this.follow();
  }

  /** Catches up with the latest edits, and passes over those in between. */
  follow(): Promise<void> {
    this.following ??= this.catchUp().finally(() => {
      this.following = null;
    });
    // The last edit may have come just as that ended.
    return this.following.then(() => (this.isCaughtUp ? undefined : this.follow()));
  }

  close(): void {
    this.listeners.length = 0;
    this.version = null;
    this.quick.close();
    this.deep.close();
  }

  private get isCaughtUp(): boolean {
    return this.followed === JSON.stringify(this.wanted);
  }

  private async catchUp(): Promise<void> {
    while (!this.isCaughtUp) {
      const wanted = this.wanted;
      this.followed = JSON.stringify(wanted);
      await this.take(wanted).catch((error: unknown) => this.fail(error));
    }
  }

  private async take(wanted: Version): Promise<void> {
    const isNewData = await this.load(wanted);
    if (this.data?.tables.length === 0) return this.enter("failed");
    let [version, { faults, edits }] = [wanted, await this.accept(wanted)];
    this.faults = faults;
    if (faults.length > 0 && !isNewData) return this.tell("edits");
    // After a reload there are no figures to keep, so they are those of the last step that was good.
    const { steps, at } = this.project.work;
    const earlier = [{}, ...steps.slice(0, at).map((step) => step.edits)];
    for (let step = earlier.pop(); step && faults.length > 0; step = earlier.pop()) {
      version = { ...wanted, edits: step };
      ({ faults, edits } = await this.accept(version));
    }
    [this.version, this.edits, this.failure] = [version, edits, []];
    this.tell("edits");
    this.enter("rough");
    this.show(await this.measuring.rough(version, () => this.version === version && this.isCaughtUp));
    setTimeout(() => this.sharpen(version), PAUSE_MILLIS);
  }

  /** Whether the profile or the language is new. */
  private async load(wanted: Version): Promise<boolean> {
    const [key, baseline] = [JSON.stringify([wanted.profile, wanted.lang]), { ...wanted, edits: {} }];
    if (key === this.loadedAs) return false;
    [this.version, this.measuring] = [null, new Measuring(this.quick, this.deep)];
    this.enter("opening");
    const data: Data = { profile: null, tables: [], diagnostics: [] };
    try {
      data.profile = await this.quick.call("profile", baseline);
      data.diagnostics = await this.quick.call("check", baseline);
      data.tables = await this.quick.call("tableNames", baseline);
    } catch (error) {
      if (!(error instanceof Faults)) throw error;
      [data.diagnostics, this.failure, this.preview, this.report] = [error.diagnostics, error.diagnostics, null, null];
      this.tell("preview");
      this.tell("report");
    }
    [this.data, this.loadedAs] = [data, key];
    this.tell("data");
    return true;
  }

  private accept(version: Version): Promise<ReturnType<Calls["accept"]>> {
    return this.quick.call("accept", version).catch((error: unknown) => {
      if (error instanceof Faults)
        return { faults: error.diagnostics.filter(({ severity }) => severity === "error"), edits: [] };
      throw error;
    });
  }

  private sharpen(version: Version): void {
    const wanted = (): boolean => this.version === version;
    const sharpening = this.measuring.sharpen(version, this.edits.length > 0, {
      wanted,
      onStage: (stage) => this.enter(stage),
      onPreview: (preview) => this.show(preview),
      onReport: (sections) => {
        this.report = { ...sections, version };
        this.tell("report");
      },
    });
    sharpening.catch((error: unknown) => wanted() && this.fail(error));
  }

  private show(preview: Preview | undefined): void {
    if (!preview) return;
    this.preview = preview;
    this.tell("preview");
  }

  private fail(error: unknown): void {
    this.failure = faultsOf(error);
    this.enter("failed");
  }

  private enter(stage: Stage): void {
    this.stage = stage;
    this.tell("stage");
  }

  private tell(topic: Topic): void {
    for (const [own, listener] of this.listeners) if (own === topic) listener();
  }
}
