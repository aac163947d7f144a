// The styles that a game's page carries: the whole sheet, less what only React uses.
import { createHash } from "node:crypto";
import postcss from "postcss";
import { replace } from "./edits.js";
import { codeOf, scriptsOf, UnexpectedMarkup } from "./page.js";
import { removeUnreadProperties, removeUnusedReset } from "./unused-styles.js";

/** @typedef {import("./page.js").Page} Page */

const CLASS_SELECTOR = /\.((?:\\[\da-f]{1,6} ?|\\.|[\w-])+)/gi;
const CSS_ESCAPE = /\\([\da-f]{1,6}) ?|\\(.)/gi;
/** What can stand on either side of a class name in a minified script's strings and templates. */
const AROUND_CLASS = /[\s"`}]/;

/**
 * @param {string} selector
 * @returns {string} The utility's name. It spells out any other class in its selector, so it is the longest.
 */
function utilityOf(selector) {
  const names = Array.from(selector.matchAll(CLASS_SELECTOR), ([, name = ""]) =>
    name.replace(CSS_ESCAPE, (_, hex, sign) => sign ?? String.fromCodePoint(parseInt(hex, 16))),
  );
  const [longest] = names.sort((a, b) => b.length - a.length);
  if (!longest) throw new UnexpectedMarkup(`a utility without a class: ${selector}`);
  return longest;
}

/**
 * @param {import("postcss").Root} sheet
 * @param {Set<string>} classes
 * @returns {void}
 */
function keepOnlyUtilities(sheet, classes) {
  const layer = sheet.nodes.find(
    (node) => node.type === "atrule" && node.name === "layer" && node.params === "utilities",
  );
  if (layer?.type !== "atrule" || !layer.nodes)
    throw new UnexpectedMarkup("its style sheet has no @layer utilities");
  layer.walkRules((rule) => {
    if (!rule.selectors.some((selector) => classes.has(utilityOf(selector)))) rule.remove();
  });
  layer.walkAtRules((rule) => {
    if (rule.nodes?.length === 0) rule.remove();
  });
}

/**
 * @param {string} css
 * @param {string} code The board's script, and the tags, classes and variables in the page's HTML.
 * @returns {string}
 */
function stylesFor(css, code) {
  const sheet = postcss.parse(css);
  const words = new Set(code.split(AROUND_CLASS));
  keepOnlyUtilities(sheet, words);
  removeUnusedReset(sheet, words);
  removeUnreadProperties(sheet, code);
  return sheet.toString();
}

/** @type {Map<string, string>} Hundreds of pages share a few results. */
const results = new Map();

/**
 * Keeps the classes in the HTML, and any that the board's script names, since it may add them before React arrives.
 * The new element has no attributes, so React does not take it for its own, and adds the whole sheet.
 * @param {Page} page
 * @returns {import("./edits.js").Edit}
 */
export function keepFirstStyles(page) {
  if (!page.sheet) throw new UnexpectedMarkup("it has no style sheet from Next.js");
  const css = codeOf(page.sheet);
  const script = scriptsOf(page, "board").map(codeOf).join(" ");
  const inHtml = new Set(
    page.elements.flatMap(({ name, attribs }) => [
      name,
      ...(attribs.class?.split(/\s+/) ?? []),
      ...(Object.values(attribs)
        .join()
        .match(/var\(--[\w-]+/g) ?? []),
    ]),
  );
  const code = [script, ...[...inHtml].sort()].join(" ");
  const key = createHash("sha256").update(css).update(code).digest("hex");
  const kept = results.get(key) ?? stylesFor(css, code);
  results.set(key, kept);
  return replace(page.sheet, `<style>${kept}</style>`);
}
