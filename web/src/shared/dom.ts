export type Child = Node | string | number | false | null | undefined;
type Attributes = Record<string, string | number | boolean | null | undefined | ((event: Event) => void)>;

/** An element. Texts become text nodes, so nothing from a pack is ever taken for markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  const shown = children.filter((child) => child !== false && child != null);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
}

/** A bar, whose `--share` a style sheet draws. */
export function meter(kind: string, value: number, max: number): HTMLElement {
  const bar = el("div", { class: `meter ${kind}`, role: "meter", "aria-label": kind, "aria-valuemin": 0 });
  setMeter(bar, value, max);
  return bar;
}

export function setMeter(bar: HTMLElement, value: number, max: number): void {
  const share = max > 0 ? Math.min(1, Math.max(0, value / max)) : 0;
  bar.style.setProperty("--share", String(share));
  bar.classList.toggle("low", share < 0.25);
  bar.setAttribute("aria-valuenow", String(value));
  bar.setAttribute("aria-valuemax", String(max));
}

export function download(name: string, content: BlobPart, type = "application/json"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** Asks the player for a file. */
export function pickFile(accept: string, take: (file: File) => void): void {
  const input = el("input", { type: "file", accept });
  input.addEventListener("change", () => input.files?.[0] && take(input.files[0]));
  input.click();
}

/**
 * Makes a double click within `root` count once, since its first click may put another button under the pointer. Further
 * quick clicks repeat the same button, and no other. A button with `data-repeats` takes the second click too.
 */
export function guardDoubleClicks(root: HTMLElement): void {
  let first: string | undefined;
  const guard = (event: MouseEvent): void => {
    const button = (event.target as Element).closest("button");
    const identity = button?.dataset.key ?? button?.id;
    if (event.detail <= 1) first = identity;
    else if (button && (identity !== first || (event.detail === 2 && !("repeats" in button.dataset)))) {
      event.stopPropagation();
      event.preventDefault();
    }
  };
  root.addEventListener("click", guard, { capture: true });
}
