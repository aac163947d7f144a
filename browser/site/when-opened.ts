/**
 * Runs the action now or, in a prerendered page, once the player opens it: the day, the settings and the history may
 * change until then. It is also inlined into pages, so it uses only its arguments.
 */
export function whenOpened<Args extends unknown[]>(action: (...args: Args) => void, ...args: Args): void {
  if ((document as { prerendering?: boolean }).prerendering)
    document.addEventListener("prerenderingchange", () => action(...args));
  else action(...args);
}
