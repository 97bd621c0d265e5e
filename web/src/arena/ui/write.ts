/** Leaves an element alone unless its text differs, since this runs every frame. */
export function write(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
