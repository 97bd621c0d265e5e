import { el } from "../../shared/dom.ts";
import { say } from "../words.ts";

/** A modal dialog, which leaves the page when it is closed. It gives its heading and its body. */
export function openDialog(
  id: string,
  title: string,
): { dialog: HTMLDialogElement; heading: HTMLElement; body: HTMLElement } {
  const [heading, body] = [el("h2", { id: `${id}-title` }, title), el("div", { class: "body" })];
  const close = el("button", { type: "button", class: "plain", onclick: () => dialog.close() }, say("close"));
  const dialog: HTMLDialogElement = el(
    "dialog",
    { id, "aria-labelledby": heading.id, onclose: () => dialog.remove() },
    el("div", { class: "pane-head" }, heading, close),
    body,
  );
  document.body.append(dialog);
  dialog.showModal();
  return { dialog, heading, body };
}
