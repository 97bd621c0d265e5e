import type { Preview, Previewing, Sections } from "sonmat/lab";
import { type Connection, Faults } from "./lab/connection.ts";
import type { Version } from "./lab/worker.ts";

/** Rough figures get a long slice, so that some arrive even while a slider keeps moving. */
const ROUGH_MILLIS = 500;
/** How soon long work notices that it is no longer wanted. */
export const SLICE_MILLIS = 100;

export type Sharpening = "close" | "report" | "proposals" | "done";

/** Whoever waits for the figures of one version. */
export interface Watcher {
  wanted(): boolean;
  onStage(stage: Sharpening): void;
  onPreview(preview: Preview): void;
  onReport(sections: Sections): void;
}

/**
 * The figures of the versions of one baseline. The quick worker gives rough ones, and is free again at once. The deep one
 * sharpens them and writes the report, and drops that work when it is no longer wanted.
 */
export class Measuring {
  /** What the baseline's own analysis has found, once that is done. */
  private known: Pick<Previewing, "baseline" | "anchor"> = {};

  constructor(
    private readonly quick: Connection,
    private readonly deep: Connection,
  ) {}

  /** It gets one slice even if it is not `wanted`. */
  rough(version: Version, wanted: () => boolean): Promise<Preview | undefined> {
    let slices = 0;
    const pace = { version, millis: ROUGH_MILLIS, wanted: () => slices++ === 0 || wanted() };
    return this.quick.job("preview", pace, { sharpness: "rough", ...this.known }).catch(unlessFaults);
  }

  async sharpen(version: Version, isEdited: boolean, watcher: Watcher): Promise<void> {
    const { wanted } = watcher;
    const pace = { version, millis: SLICE_MILLIS, wanted };
    const preview = async (previewing: Previewing): Promise<Preview | undefined> => {
      const figures = await this.deep.job("preview", pace, previewing).catch(unlessFaults);
      if (figures && wanted()) watcher.onPreview(figures);
      return figures;
    };
    const report = async (proposals: boolean): Promise<Sections | undefined> => {
      const sections = await this.deep.job("sections", pace, proposals);
      if (sections && wanted()) watcher.onReport(sections);
      return sections;
    };
    const goesOnTo = (stage: Sharpening): boolean => {
      if (wanted()) watcher.onStage(stage);
      return wanted();
    };

    if (!goesOnTo("close")) return;
    await preview({ sharpness: "close", ...this.known });
    if (!goesOnTo("report")) return;
    const edited = (await report(false))?.policies;
    const unedited = { ...pace, version: { ...version, edits: {} } };
    const baseline =
      this.known.baseline ?? (isEdited ? await this.deep.job("policies", unedited).catch(unlessFaults) : edited);
    const full = await preview({ sharpness: "full", baseline, edited });
    if (!goesOnTo("proposals")) return;
    if (!this.known.baseline && baseline) {
      this.known = { baseline, anchor: full?.anchor };
      // So that the next edit finds the baseline's rough figures ready. If this fails, so will that, and it says why.
      this.quick.job("preview", pace, { sharpness: "rough", baseline }).catch(() => {});
    }
    await report(true);
    if (!goesOnTo("done")) return;
    await this.deep.call("forgetUnused", version);
    await this.quick.call("forgetUnused", version);
  }
}

/** The report leaves out whoever cannot be measured, so it may succeed where a preview fails. If not, it says why. */
function unlessFaults(error: unknown): undefined {
  if (error instanceof Faults) return undefined;
  throw error;
}
