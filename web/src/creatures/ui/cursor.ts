// Where an arrow key moves the cursor in a window.

import type { Direction } from "sonmat";

/** The parts of a window that scroll. */
export const LISTS = ".rows, .body, .grid";

/** The cursor stays in a list until the list's end, even if its next row is scrolled out of sight. */
export function nextChoice(from: HTMLElement, all: HTMLElement[], direction: Direction): HTMLElement {
  const list = from.closest(LISTS);
  const inside = neighbour(
    from,
    all.filter((own) => own.closest(LISTS) === list),
    direction,
  );
  return inside === from ? neighbour(from, all, direction) : inside;
}

/** The nearest choice that way, or `from` itself at an edge. */
function neighbour(from: HTMLElement, all: HTMLElement[], direction: Direction): HTMLElement {
  const [x, y] = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] }[direction] as [number, number];
  const own = from.getBoundingClientRect();
  const cost = (choice: HTMLElement): number => {
    const other = choice.getBoundingClientRect();
    const [across, down] = [other.left - own.left, other.top - own.top];
    const [ahead, aside] = [across * x + down * y, Math.abs(across * y + down * x)];
    return ahead > 2 ? ahead + aside * 8 : Number.POSITIVE_INFINITY;
  };
  return all.reduce((best, choice) => (cost(choice) < cost(best) ? choice : best), from);
}
