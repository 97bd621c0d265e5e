// Putting the lab's HTML on the page. The lab has escaped all of the data's text.

import { el } from "../../shared/dom.ts";
import { nextFrame } from "../next-frame.ts";

/** More than a table's box shows on the tallest screen. */
const FIRST_ROWS = 48;
const ROWS_A_FRAME = 16;
const FOLDS_A_GROUP = 16;
/** About how much HTML is laid out in each frame, in characters. */
const FRAME_BUDGET = 6000;

export function parsed(html: string): DocumentFragment {
  const template = el("template");
  template.innerHTML = html;
  return template.content;
}

/** Appends blocks over several frames, so that the page never waits for them. It stops if `parent` leaves the page. */
export async function appendBlocks(
  parent: HTMLElement,
  blocks: string[],
  onBlock: (block: DocumentFragment) => void = () => {},
): Promise<void> {
  let spent = 0;
  for (const html of blocks) {
    if (spent > 0 && spent + html.length > FRAME_BUDGET) {
      await nextFrame();
      spent = 0;
    }
    if (!parent.isConnected) return;
    spent += html.length;
    const block = parsed(html);
    block.querySelectorAll("tbody").forEach(holdBackRows);
    onBlock(block);
    (block.firstElementChild?.matches("details") ? foldGroup(parent) : parent).append(block);
  }
}

/** A long table starts with the rows that fill its box, and gets the others once the reader turns to it. */
function holdBackRows(body: HTMLTableSectionElement): void {
  const [box, rows] = [body.closest(".scroll"), [...body.rows].slice(FIRST_ROWS)];
  if (!box || rows.length === 0) return;
  for (const row of rows) row.remove();
  const reading = new AbortController();
  const addRows = async (): Promise<void> => {
    reading.abort();
    for (await nextFrame(); rows.length > 0; await nextFrame()) body.append(...rows.splice(0, ROWS_A_FRAME));
  };
  for (const type of ["scroll", "focusin"])
    box.addEventListener(type, () => void addRows(), { signal: reading.signal });
  // Sorting needs them all.
  box.querySelector("thead")?.addEventListener("click", () => body.append(...rows.splice(0)));
}

/** Where the next fold goes. A browser does not lay out or paint a group that is out of view. */
function foldGroup(parent: HTMLElement): HTMLElement {
  const last = parent.lastElementChild as HTMLElement | null;
  const group =
    last?.matches(".folds") && last.childElementCount < FOLDS_A_GROUP
      ? last
      : parent.appendChild(el("div", { class: "folds" }));
  group.style.setProperty("--count", String(group.childElementCount + 1));
  return group;
}
