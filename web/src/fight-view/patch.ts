import { el } from "../shared/dom.ts";

type Part = HTMLElement | false | null | undefined;

/**
 * Makes an element's children look like `parts`, keeping the nodes that it can: focus, scrolling and a click that is half
 * done then outlive a redraw. A kept node keeps its listeners, so each that has one needs an `id` that says what it does.
 */
export function patch(element: Element, ...parts: Part[]): void {
  patchChildren(element, el("div", {}, ...parts));
}

function patchChildren(shown: Node, wanted: Node): void {
  const [old, fresh] = [[...shown.childNodes], [...wanted.childNodes]];
  for (const extra of old.slice(fresh.length)) extra.remove();
  fresh.forEach((node, place) => {
    const twin = old[place];
    if (!twin) shown.appendChild(node);
    else if (
      twin instanceof Element &&
      node instanceof Element &&
      twin.tagName === node.tagName &&
      twin.id === node.id
    ) {
      patchAttributes(twin, node);
      patchChildren(twin, node);
    } else if (!twin.isEqualNode(node)) twin.replaceWith(node);
  });
}

function patchAttributes(shown: Element, wanted: Element): void {
  for (const name of shown.getAttributeNames()) if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of wanted.attributes)
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
}
