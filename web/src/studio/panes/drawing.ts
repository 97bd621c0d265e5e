// Putting the lab's HTML on the page. The lab has escaped all of the data's text.

import { el } from "../../shared/dom.ts";
import { nextFrame } from "../next-frame.ts";

/** A long table gets this many rows in each frame. */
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
    const held = [...block.querySelectorAll("tbody")].map((body) => ({
      body,
      rows: [...body.rows].slice(ROWS_A_FRAME),
    }));
    for (const row of held.flatMap(({ rows }) => rows)) row.remove();
    onBlock(block);
    (block.firstElementChild?.matches("details") ? foldGroup(parent) : parent).append(block);
    for (const { body, rows } of held) {
      while (rows.length > 0 && parent.isConnected) {
        await nextFrame();
        body.append(...rows.splice(0, ROWS_A_FRAME));
      }
    }
  }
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
