import { Refusal } from "./refusal.ts";
import type { Session } from "./session.ts";

/** A patch's values become edits, and any other TOML file becomes the profile. It gives the tab that shows the result. */
export async function takeSettingsFile(
  { quick, project, wanted }: Session,
  file: File,
): Promise<"changes" | "profile"> {
  const [bytes, baseline] = [new Uint8Array(await file.arrayBuffer()), { ...wanted, edits: {} }];
  const text = await quick.call("textOf", baseline, file.name, bytes);
  if (/^\s*(\[\[changes\]\]|changes\s*=)/m.test(text)) {
    project.apply(await quick.call("readPatch", baseline, file.name, bytes));
    return "changes";
  }
  if ("sonmat.toml" in project.folder.files) throw new Refusal("notAPatch", { file: file.name });
  project.setProfile({ text });
  return "profile";
}
