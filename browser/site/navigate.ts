/**
 * Gives the page another query and fragment, for a page that follows its address itself. It bypasses Next.js's history
 * wrappers and state, so that its router ignores these entries.
 */
export function navigate(method: "pushState" | "replaceState", queryAndFragment: string): void {
  const address = new URL(location.pathname + queryAndFragment, location.href);
  // React can come from the cache before `/interface/start.js` has read `?ui=`.
  const ui = location.search.split(/[?&]/).filter((part) => part.startsWith("ui="));
  address.search = [address.search, ...ui].filter(Boolean).join("&");
  History.prototype[method].call(history, null, "", address);
}
