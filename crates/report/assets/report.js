// A link opens the fold that it points to.
function reveal(anchor) {
  const target = document.getElementById(anchor.slice(1));
  for (let fold = target; fold; fold = fold.parentElement) {
    if (fold.tagName === "DETAILS") fold.open = true;
  }
  target?.scrollIntoView();
}

function sortBy(header) {
  const body = header.closest("table").tBodies[0];
  const cells = [...body.rows].map((row) => row.cells[header.cellIndex]);
  const isNumeric = cells.some((cell) => "order" in cell.dataset);
  const current = header.getAttribute("aria-sort");
  const descending = current ? current === "ascending" : isNumeric;
  const order = (cell) => Number(cell.dataset.order ?? -Number.MAX_VALUE);
  const compare = isNumeric ? (x, y) => order(x) - order(y) : (x, y) => x.textContent.localeCompare(y.textContent);
  cells.sort((x, y) => (descending ? compare(y, x) : compare(x, y)));
  body.append(...cells.map((cell) => cell.parentElement));
  for (const other of header.parentElement.cells) other.removeAttribute("aria-sort");
  header.setAttribute("aria-sort", descending ? "descending" : "ascending");
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (link) reveal(link.getAttribute("href"));
  const button = event.target.closest("th button");
  if (button) sortBy(button.parentElement);
});
window.addEventListener("load", () => reveal(location.hash));

// Paper cannot be clicked, so a short roster prints whole. A long one prints the folds that are open.
const MOST_FOLDS_PRINTED = 60;
let openedForPrint = [];
window.addEventListener("beforeprint", () => {
  const closed = [...document.querySelectorAll("details:not([open])")];
  openedForPrint = closed.length <= MOST_FOLDS_PRINTED ? closed : [];
  for (const fold of openedForPrint) fold.open = true;
});
window.addEventListener("afterprint", () => {
  for (const fold of openedForPrint) fold.open = false;
});
