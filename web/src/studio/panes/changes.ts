import type { Edit } from "sonmat/lab";
import { el, fill } from "../../shared/dom.ts";
import { placeOf } from "../../shared/place.ts";
import type { Session } from "../session.ts";
import { say } from "../words.ts";

/** Where an edit is in the user's own files, and for an export what its field becomes. */
function inSource({ place, source }: Edit): string {
  const field = source?.field && [source.row, source.field].filter(Boolean).join(" / ");
  const values = source?.to != null && `${source.from} → ${source.to}`;
  return [placeOf({ ...place, address: null }), field, values].filter(Boolean).join("  ");
}

/** With `revert`, each row can be opened and taken back. */
export function editTable(edits: Edit[], revert?: (edit: Edit) => void): HTMLElement {
  const row = (edit: Edit): HTMLElement => {
    const address = el("code", {}, edit.address);
    return el(
      "tr",
      {},
      el(
        "td",
        {},
        revert ? el("button", { type: "button", class: "source", "data-source": edit.address }, address) : address,
        el("div", { class: "aside" }, inSource(edit)),
      ),
      el("td", { class: "before" }, edit.from ?? ""),
      el("td", { class: "after" }, edit.to),
      revert && el("td", { class: "n" }, el("button", { type: "button", onclick: () => revert(edit) }, say("revert"))),
    );
  };
  const head = [say("value"), say("before"), say("after"), ...(revert ? [""] : [])].map((title) => el("th", {}, title));
  return el(
    "div",
    { class: "scroll edits" },
    el("table", {}, el("thead", {}, el("tr", {}, ...head)), el("tbody", {}, ...edits.map(row))),
  );
}

export function changesPane(session: Session): HTMLElement {
  const pane = el("div", { class: "scroller padded" });
  const revert = (addresses: string[]): void =>
    session.project.edit(Object.fromEntries(addresses.map((address) => [address, null])));
  session.on(["edits"], () => {
    const all = Object.keys(session.project.step.edits);
    fill(
      pane,
      el("p", { class: "aside" }, say(session.edits.length > 0 ? "changesAbout" : "noChanges")),
      session.edits.length > 0 && editTable(session.edits, ({ address }) => revert([address])),
      all.length > 0 &&
        el("button", { type: "button", id: "revert-all", onclick: () => revert(all) }, say("revertAll")),
    );
  });
  return pane;
}
