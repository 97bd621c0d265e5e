import { WARM_UP_EXAMPLES } from "../examples.ts";
import { exampleFolder } from "../project/intake.ts";
import { Connection } from "./connection.ts";
import type { Version } from "./worker.ts";

const VERSION: Version = { edits: {}, profile: { answers: {} }, lang: "en" };

/**
 * A browser compiles each function of the lab when it is first called, and again once it is hot. All workers share that
 * code, so playing some examples while the user looks for a folder spares their own data the wait.
 */
export async function warmUp(signal: AbortSignal): Promise<void> {
  for (const name of WARM_UP_EXAMPLES) {
    if (signal.aborted) return;
    const connection = new Connection((await exampleFolder(name)).files);
    if (signal.aborted) return;
    signal.addEventListener("abort", () => connection.close());
    await connection
      .job("preview", { version: VERSION, millis: Number.POSITIVE_INFINITY, wanted: () => true }, {})
      .finally(() => connection.close());
  }
}
