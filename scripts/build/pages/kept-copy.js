// The copy of a game's page that the service worker keeps. The board's script is a file there: the games share it, and
// a browser keeps a file's compiled code, but compiles an inline script on every visit.
import { applyEdits, insert, rangeOf, replace } from "./edits.js";
import { hashedFile } from "./hashed-file.js";
import { codeOf, scriptsOf } from "./page.js";
import { PROTECTED_SCRIPT } from "./protect-scripts.js";

/** @typedef {import("./hashed-file.js").HashedFile} HashedFile */

/**
 * @param {import("./page.js").Page} page
 * @param {import("./edits.js").Edit[]} edits Those that finish the page, but for its board's script.
 * @param {string} basePath
 * @returns {{ copy: HashedFile, script: HashedFile }}
 */
export function keptCopy(page, edits, basePath) {
  const boards = scriptsOf(page, "board");
  const script = hashedFile("board", boards.map(codeOf).join(""), "js");
  const address = `${basePath}/${script.name}`;
  const html = applyEdits(page.html, [
    ...edits,
    insert(rangeOf(page.sheet ?? page.head).start, `<link rel="preload" as="script" href="${address}"/>`),
    ...boards.map((board) => replace(board, `${PROTECTED_SCRIPT} src="${address}"></script>`)),
  ]);
  return { copy: hashedFile("kept", html, "html"), script };
}
