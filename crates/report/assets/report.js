// Opens the folds round a link's target, and gives that target.
function reveal(anchor) {
  const target = document.getElementById(anchor.slice(1));
  for (let fold = target; fold; fold = fold.parentElement) {
    if (fold.tagName === "DETAILS") fold.open = true;
  }
  return target;
}

// A fold that opens moves all that is below it, so a place in the history is the open folds as well as the scroll.
function rememberPlace() {
  const open = [...document.querySelectorAll("details[open]")].map((fold) => fold.id);
  history.replaceState({ open, top: scrollY }, "");
}

function goToPlace() {
  if (!history.state) return reveal(location.hash)?.scrollIntoView();
  const open = new Set(history.state.open);
  for (const fold of document.querySelectorAll("details")) fold.open = open.has(fold.id);
  scrollTo(0, history.state.top);
}

// The browser does the scrolling, once it has added to the history.
function follow(anchor) {
  rememberPlace();
  // It adds nothing for a link to the address that it is at.
  if (anchor === location.hash) history.pushState(null, "");
  reveal(anchor);
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) follow(link.getAttribute("href"));
});

// The header is taller where it wraps, and a link's target must clear it.
const header = document.querySelector("header");
const measureHeader = () => document.documentElement.style.setProperty("--header", `${header.offsetHeight}px`);
new ResizeObserver(measureHeader).observe(header);
measureHeader();

// Browsers limit how often the history may be written.
let pending;
function rememberSoon() {
  clearTimeout(pending);
  pending = setTimeout(rememberPlace, 150);
}
window.addEventListener("scroll", rememberSoon);
window.addEventListener("toggle", rememberSoon, { capture: true });
window.addEventListener("popstate", goToPlace);
goToPlace();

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
