// Keeps a CDN from deferring a page's scripts, and lets the page notice when one of them fails to load.
import { DomUtils } from "htmlparser2";
import { insert, rangeOf, replace } from "./edits.js";
import { unexpected } from "./page.js";

/** @typedef {import("./page.js").Element} Element */
/** @typedef {import("./page.js").Page} Page */

/** Cloudflare's Rocket Loader leaves a script alone only if this attribute comes before its `src`. */
export const PROTECTED_SCRIPT = '<script data-cfasync="false"';

/**
 * @param {Page} page
 * @returns {number} Where components/export/script-notices.tsx ends, or 0 on a page without it.
 */
function endOfNotices({ elements }) {
  const notice = elements.find(({ attribs }) => attribs.id === "script-notice");
  if (!notice) return 0;
  if (DomUtils.nextElementSibling(notice)?.name !== "script")
    throw unexpected("no script follows the notice", notice);
  return rangeOf(/** @type {Element} */ (notice.parent)).end;
}

/**
 * Marks the scripts, and moves script files behind the notices' script, since a file could fail before that listens.
 * @param {Page} page
 * @param {Element[]} scripts Those that stay in the page.
 * @returns {import("./edits.js").Edit[]}
 */
export function protectScripts(page, scripts) {
  const noticesEnd = endOfNotices(page);
  return scripts.flatMap((script) => {
    const { start, end } = rangeOf(script);
    const marked = PROTECTED_SCRIPT + page.html.slice(start + "<script".length, end);
    const isEarlyFile = "src" in script.attribs && start < noticesEnd;
    return isEarlyFile ? [replace(script, ""), insert(noticesEnd, marked)] : replace(script, marked);
  });
}
