import { el } from "../shared/dom.ts";

type Part = HTMLElement | false | null | undefined;

/**
 * Makes an element's children look like `parts`, and reuses the nodes that it can. So focus, scrolling and a
 * half-done click survive a redraw. A reused node keeps its old listeners, so a node with a listener needs an `id` that
 * is unique to what it does.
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
