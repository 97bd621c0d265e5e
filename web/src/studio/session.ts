import type { Diagnostic, Edit, Preview, Previewing, Sections } from "sonmat/lab";
import { faultsOf } from "../shared/faults.ts";
import { language } from "../shared/words.ts";
import { Connection, Faults } from "./lab/connection.ts";
import type { Calls, Version } from "./lab/worker.ts";
import type { Project } from "./project/project.ts";
import type { Edits } from "./project/store.ts";

/** Rough figures get a long slice, so that some arrive even while a slider keeps moving. */
const ROUGH_MILLIS = 500;
/** How soon long work notices that it is no longer wanted. */
export const SLICE_MILLIS = 100;
/** Long work waits for a pause in the edits. */
const PAUSE_MILLIS = 120;

export type Stage = "opening" | "rough" | "close" | "report" | "proposals" | "done" | "failed";
export type Topic = "stage" | "data" | "edits" | "preview" | "report";

/** The data as it loads under the current profile. */
export interface Data {
  profile: ReturnType<Calls["profile"]> | null;
  tables: string[];
  /** If there are no tables, why not. */
  diagnostics: Diagnostic[];
}

/**
 * Keeps the figures in step with a project's edits. One worker checks each edit and gives rough figures, and is free again
 * at once. The other sharpens them and writes the report, and drops that work at the next edit.
 */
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
  /** What the baseline's own analysis has found, once that is done. */
  private known: Pick<Previewing, "baseline" | "anchor"> = {};
  private loadedAs = "";
  private followed = "";
  private following: Promise<void> | null = null;

  constructor(readonly project: Project) {
    [this.quick, this.deep] = [new Connection(project.folder.files), new Connection(project.folder.files)];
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
    const pace = {
      version,
      millis: ROUGH_MILLIS,
      wanted: () => this.version === version && this.isCaughtUp,
    };
    // It gets one slice at least. The report leaves out whoever cannot be measured, and so may succeed where this fails.
    let slices = 0;
    const rough = this.quick.job(
      "preview",
      { ...pace, wanted: () => slices++ === 0 || pace.wanted() },
      { sharpness: "rough", ...this.known },
    );
    this.show(await rough.catch(unlessFaults));
    setTimeout(
      () => this.sharpen(version).catch((error: unknown) => this.version === version && this.fail(error)),
      PAUSE_MILLIS,
    );
  }

  /** Whether the profile or the language is new. */
  private async load(wanted: Version): Promise<boolean> {
    const [key, baseline] = [JSON.stringify([wanted.profile, wanted.lang]), { ...wanted, edits: {} }];
    if (key === this.loadedAs) return false;
    [this.version, this.known] = [null, {}];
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

  private async sharpen(version: Version): Promise<void> {
    const wanted = (): boolean => this.version === version;
    const [pace, isEdited] = [{ version, millis: SLICE_MILLIS, wanted }, this.edits.length > 0];
    const write = async (proposals: boolean): Promise<Sections | undefined> => {
      const sections = await this.deep.job("sections", pace, proposals);
      if (!sections || !wanted()) return undefined;
      this.report = { ...sections, version };
      this.tell("report");
      return sections;
    };
    if (!wanted()) return;
    this.enter("close");
    const close = await this.deep.job("preview", pace, { sharpness: "close", ...this.known }).catch(unlessFaults);
    if (!wanted()) return;
    this.show(close);
    this.enter("report");
    const edited = (await write(false))?.policies;
    const baseline =
      this.known.baseline ??
      (isEdited
        ? await this.deep.job("policies", { ...pace, version: { ...version, edits: {} } }).catch(unlessFaults)
        : edited);
    const full = await this.deep.job("preview", pace, { sharpness: "full", baseline, edited }).catch(unlessFaults);
    if (!wanted()) return;
    this.show(full);
    if (!this.known.baseline && baseline) {
      this.known = { baseline, anchor: full?.anchor };
      // So that the next edit finds the baseline's rough figures ready. If this fails, so will that, and it says why.
      this.quick.job("preview", pace, { sharpness: "rough", baseline }).catch(() => {});
    }
    this.enter("proposals");
    if (!(await write(true))) return;
    this.enter("done");
    await this.deep.call("forgetUnused", version);
    await this.quick.call("forgetUnused", version);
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

function unlessFaults(error: unknown): undefined {
  if (error instanceof Faults) return undefined;
  throw error;
}
