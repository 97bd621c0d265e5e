/** Lets the browser paint, and answer the user, before the work goes on. */
export function nextFrame(): Promise<void> {
  // A tab in the background gets no frames.
  return new Promise((go) => (document.hidden ? setTimeout(go) : requestAnimationFrame(() => setTimeout(go))));
}
