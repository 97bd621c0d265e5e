import type { Diagnostic } from "sonmat/lab";
import { el, fill } from "../../shared/dom.ts";
import { placeOf } from "../../shared/place.ts";
import type { Session } from "../session.ts";
import { say } from "../words.ts";

const A_PAGE = 50;

/** What the lab has to say about the data. */
export function messagesPane(session: Session): HTMLElement {
  const pane = el("div", { class: "scroller padded" });
  const entry = (found: Diagnostic): HTMLElement => {
    const [place, table] = [el("code", {}, placeOf(found)), found.address?.split(".")[0]];
    const canOpen = table && session.data?.tables.includes(table);
    return el(
      "li",
      { class: found.severity },
      el("strong", {}, say(found.severity)),
      " ",
      found.message,
      canOpen ? el("button", { type: "button", class: "source", "data-source": found.address }, place) : place,
      el("small", {}, found.remedy),
    );
  };
  session.on(["data", "report"], () => {
    const rest = [...(session.report?.diagnostics ?? session.data?.diagnostics ?? [])];
    const [list, more] = [el("ul", { class: "faults" }), el("button", { type: "button" })];
    const showMore = (): void => {
      list.append(...rest.splice(0, A_PAGE).map(entry));
      Object.assign(more, { hidden: rest.length === 0, textContent: say("more", { count: rest.length }) });
    };
    more.addEventListener("click", showMore);
    fill(pane, rest.length === 0 && el("p", { class: "aside" }, say("noMessages")), list, more);
    showMore();
  });
  return pane;
}
