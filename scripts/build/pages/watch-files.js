// Starts a page's script files behind the script of its notices, since a file could fail before that listens.
import { DomUtils } from "htmlparser2";
import { insert, rangeOf, replace } from "./edits.js";
import { scriptsOf, unexpected } from "./page.js";
import { PROTECTED_SCRIPT, protectedMarkup } from "./protect-scripts.js";

/** @typedef {import("./page.js").Element} Element */
/** @typedef {import("./page.js").Page} Page */

/** Next.js looks for its files in the head alone, and would compile and run any other a second time. */
const BACK_TO_HEAD = 'document.head.append(...document.querySelectorAll("body>script[async]"))';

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
 * @param {Page} page
 * @returns {{ edits: import("./edits.js").Edit[], moved: Element[], added: string[] }} `added` is code for the policy.
 */
export function watchFiles(page) {
  const end = endOfNotices(page);
  const moved = scriptsOf(page, "file", "polyfills").filter((script) => rangeOf(script).start < end);
  if (moved.length === 0) return { edits: [], moved, added: [] };
  const files = moved.map((script) => protectedMarkup(page, script)).join("");
  return {
    edits: [
      ...moved.map((script) => replace(script, "")),
      insert(end, `${files}${PROTECTED_SCRIPT}>${BACK_TO_HEAD}</script>`),
    ],
    moved,
    added: [BACK_TO_HEAD],
  };
}
