import { el, fill } from "../../shared/dom.ts";
import type { Session } from "../session.ts";
import { say } from "../words.ts";
import { parsed } from "./drawing.ts";

/** Tiers and clear rates, which follow each edit. */
export function figuresPane(session: Session): HTMLElement {
  const [head, body] = [el("div", { class: "pane-head" }), el("div", { class: "scroller" })];
  const pane = el("section", { id: "figures" }, head, body);
  const drawHead = (): void => {
    const { preview, edits, faults } = session;
    const key = (sign: HTMLElement, text: string): HTMLElement => el("span", { class: "key" }, sign, " ", text);
    const hasMoved = body.querySelector(".move[title]") !== null;
    pane.dataset.sharpness = preview?.sharpness ?? "";
    fill(
      head,
      el("h2", {}, say("figures")),
      preview &&
        el(
          "span",
          { class: `badge ${faults.length > 0 ? "bad" : preview.sharpness}` },
          say(faults.length > 0 ? "lastGood" : `sharpness-${preview.sharpness}`),
        ),
      edits.length > 0 && !hasMoved && session.stage !== "rough" && el("span", { class: "key" }, say("unmoved")),
      hasMoved && key(el("b", { class: "baseline-key" }, "◆"), say("baseline")),
      hasMoved && key(el("b", {}, "▲▼"), say("real")),
      hasMoved && key(el("b", {}, "≈"), say("noise")),
    );
  };
  session.on(["preview"], () => {
    // The keyboard stays on the same button of the same row.
    const focused = body.contains(document.activeElement) ? document.activeElement : null;
    const [id, isFight] = [focused?.closest("li")?.dataset.id, focused?.matches("[data-fight]")];
    fill(body, parsed(session.preview?.html ?? ""));
    const row = focused && [...body.querySelectorAll("li")].find((own) => own.dataset.id === id);
    row?.querySelector<HTMLElement>(isFight ? "[data-fight]" : "[data-source]")?.focus();
  });
  session.on(["edits", "preview", "stage"], drawHead);
  drawHead();
  return pane;
}
