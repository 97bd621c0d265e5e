// A click on a table's heading sorts by that column.

function sortBy(heading) {
  // So that "Wolf 9" comes before "Wolf 10".
  const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
  const body = heading.closest("table").tBodies[0];
  const cells = [...body.rows].map((row) => row.cells[heading.cellIndex]);
  const isNumeric = cells.some((cell) => "order" in cell.dataset);
  const current = heading.getAttribute("aria-sort");
  const descending = current ? current === "ascending" : isNumeric;
  const order = (cell) => Number(cell.dataset.order ?? -Number.MAX_VALUE);
  const compare = isNumeric ? (x, y) => order(x) - order(y) : (x, y) => collator.compare(x.textContent, y.textContent);
  cells.sort((x, y) => (descending ? compare(y, x) : compare(x, y)));
  body.append(...cells.map((cell) => cell.parentElement));
  for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", descending ? "descending" : "ascending");
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("th button");
  if (button) sortBy(button.parentElement);
});
