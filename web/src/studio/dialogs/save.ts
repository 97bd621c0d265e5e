// Leaving with the work: the changes are shown first, and then each way to take them.

import { zipSync } from "fflate";
import { download, el, fill } from "../../shared/dom.ts";
import { faultList, faultsOf } from "../../shared/faults.ts";
import type { Version } from "../lab/worker.ts";
import { SLICE_MILLIS } from "../measuring.ts";
import { nextFrame } from "../next-frame.ts";
import { editTable } from "../panes/changes.ts";
import { type Blobs, bytesOf, PROFILE } from "../project/files.ts";
import { writeBack } from "../project/write-back.ts";
import { Refusal } from "../refusal.ts";
import type { Session } from "../session.ts";
import { say } from "../words.ts";
import { openDialog } from "./dialog.ts";

type Way = "write" | "files" | "patch" | "profileFile" | "reportFile";

const isSame = (x: Version, y: Version | null): boolean => JSON.stringify(x) === JSON.stringify(y);

export async function openSave(session: Session): Promise<void> {
  const { dialog, body } = openDialog("saving", say("saveTitle"));
  fill(body, el("p", { class: "waiting" }, say("working")));
  // A value that was being typed becomes an edit as the dialog takes the focus.
  await nextFrame();
  await session.follow();
  const shown = session.wanted;
  const { version, edits, faults, data, project } = session;
  const profile = data?.profile?.isNew ? data.profile.text : null;
  const newProfile: Blobs = profile === null ? {} : { [PROFILE]: new Blob([profile]) };
  const outcome = el("div", { id: "outcome", "aria-live": "polite" });

  const way = (name: Way, isOffered: boolean, take: (version: Version) => Promise<void>): HTMLElement | false => {
    const run = async (): Promise<void> => {
      fill(outcome, el("p", { class: "waiting" }, say("working")));
      try {
        // Another tab may have made one.
        if (!isSame(shown, session.wanted)) throw new Refusal("editedMeanwhile");
        await take(shown);
        fill(outcome);
      } catch (error) {
        fill(outcome, el("div", { class: "notice bad", role: "alert" }, faultList(faultsOf(error))));
      }
    };
    return (
      isOffered &&
      el(
        "li",
        {},
        el("button", { type: "button", id: `save-${name}`, onclick: () => void run() }, say(name)),
        el("span", { class: "aside" }, say(`${name}About`)),
      )
    );
  };
  const editedFiles = async (own: Version): Promise<Blobs> => {
    const edited = edits.length > 0 ? await session.quick.call("editedFiles", own) : {};
    const blobs = Object.entries(edited).map(([name, bytes]) => [name, new Blob([bytes as Uint8Array<ArrayBuffer>])]);
    return { ...newProfile, ...Object.fromEntries(blobs) };
  };
  const zip = async (own: Version): Promise<void> => {
    const files = await bytesOf(await editedFiles(own));
    download(`${project.name}-edited.zip`, zipSync(files, { level: 0 }) as Uint8Array<ArrayBuffer>, "application/zip");
  };
  const write = async (own: Version): Promise<void> => {
    // The rows that an error has left out are part of the game, so figures without them prove nothing.
    if (edits.length > 0 && data?.diagnostics.some(({ severity }) => severity === "error"))
      throw new Refusal("hasErrors");
    const handle =
      project.folder.handle ?? (await window.showDirectoryPicker?.({ mode: "readwrite" }).catch(() => null));
    if (!handle) return;
    const files = await editedFiles(own);
    await writeBack(handle, project.folder.files, files);
    await project.succeed(files, handle);
  };
  const report = async (own: Version): Promise<void> => {
    const html = await session.deep.job("report", { version: own, millis: SLICE_MILLIS, wanted: () => dialog.open });
    if (html) download("report.html", html, "text/html");
  };

  // What is saved must be what the tables show.
  const isGood = isSame(shown, version);
  const hasFiles = isGood && (edits.length > 0 || profile !== null);
  fill(
    body,
    faults.length > 0 &&
      el("div", { class: "notice bad" }, el("strong", {}, say("mendFirst")), faultList(faults.slice(0, 3))),
    edits.length > 0 ? editTable(edits) : el("p", { class: "aside" }, say("noChanges")),
    profile !== null && el("p", { class: "aside" }, say("withProfile")),
    el(
      "ul",
      { class: "ways" },
      way("write", hasFiles && window.showDirectoryPicker !== undefined, write),
      way("files", hasFiles, zip),
      way("patch", isGood && edits.length > 0, async (own) =>
        download("patch.toml", await session.quick.call("patch", own), "application/toml"),
      ),
      way("profileFile", profile !== null, async () => download(PROFILE, profile ?? "", "application/toml")),
      way("reportFile", isGood, report),
    ),
    outcome,
  );
}
