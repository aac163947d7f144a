// A page that needs React names its scripts in its first bytes, so that they download while the rest is parsed.
import { insert, rangeOf } from "./edits.js";
import { scriptsOf } from "./page.js";

/**
 * @param {import("./page.js").Page} page
 * @returns {import("./edits.js").Edit[]}
 */
export function preloadScripts(page) {
  // The pages outside a language have no notice. They need no React, or lead on to a game at once.
  if (!page.sheet || !page.elements.some(({ attribs }) => attribs.id === "script-notice")) return [];
  const links = scriptsOf(page, "file").map(
    ({ attribs }) => `<link rel="preload" as="script" href="${attribs.src}"/>`,
  );
  return [insert(rangeOf(page.sheet).start, links.join(""))];
}
