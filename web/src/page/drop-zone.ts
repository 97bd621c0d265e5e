import { el } from "../shared/dom.ts";
import { type PackFiles, pickedFiles } from "./files.ts";
import { say } from "./words.ts";

export type PlayOwn = (files: Promise<PackFiles>) => void;

/** An invitation to give a pack's folder, with a button for those who cannot drop one. */
export function dropZone(invitation: string, playOwn: PlayOwn): HTMLElement {
  const picker = el("input", { type: "file", webkitdirectory: true, hidden: true, id: "folder" });
  picker.addEventListener("change", () => picker.files?.length && playOwn(pickedFiles(picker.files)));
  return el(
    "div",
    { class: "drop" },
    el("p", {}, invitation),
    el("button", { type: "button", onclick: () => picker.click() }, say("pick")),
    picker,
  );
}
