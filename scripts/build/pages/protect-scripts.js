// Keeps a CDN from deferring a page's scripts.
import { rangeOf, replace } from "./edits.js";

/** @typedef {import("./page.js").Element} Element */
/** @typedef {import("./page.js").Page} Page */

/** Cloudflare's Rocket Loader leaves a script alone only if this attribute comes before its `src`. */
export const PROTECTED_SCRIPT = '<script data-cfasync="false"';

/**
 * @param {Page} page
 * @param {Element} script
 * @returns {string}
 */
export function protectedMarkup({ html }, script) {
  const { start, end } = rangeOf(script);
  return PROTECTED_SCRIPT + html.slice(start + "<script".length, end);
}

/**
 * @param {Page} page
 * @param {Element[]} scripts Those that stay where they are.
 * @returns {import("./edits.js").Edit[]}
 */
export function protectScripts(page, scripts) {
  return scripts.map((script) => replace(script, protectedMarkup(page, script)));
}
