// Parses an exported page, once, into the elements that the build changes. Markup that it does not know is an error,
// since a new release of Next.js could otherwise break the policy or the first paint without a sign.
import { DomUtils, parseDocument } from "htmlparser2";
import { COMPILE_HINT } from "../compile-hint.js";

/** @typedef {ReturnType<typeof DomUtils.findAll>[number]} Element */
/** @typedef {"file" | "polyfills" | "payload" | "board" | "inline" | "data"} ScriptKind */
/**
 * @typedef {object} Page
 * @property {string} html
 * @property {Element[]} elements All of them, in the page's order.
 * @property {Element} head
 * @property {Element} body
 * @property {{ element: Element, kind: ScriptKind }[]} scripts
 * @property {Element[]} scriptPreloads
 * @property {Element | undefined} sheet The style element in which Next.js inlines app/globals.css.
 * @property {boolean} isGame
 */

export class UnexpectedMarkup extends Error {}

/** @type {Record<string, ScriptKind>} By the names of a script's attributes, sorted. */
const KIND_BY_ATTRIBUTES = { "async src": "file", "nomodule src": "polyfills" };

/** @type {[start: string, kind: ScriptKind][]} */
const KIND_BY_CODE = [
  ["self.__next_f.push(", "payload"],
  ["(self.__next_f=", "payload"],
  ['(globalThis["TURBOPACK"]', "payload"],
  // From scripts/build/play.js.
  [COMPILE_HINT, "board"],
  // From components/export/inline-script.tsx.
  ["(function", "inline"],
  ["(async function", "inline"],
];

/**
 * @param {Element} element
 * @returns {string} The content of a script or style element.
 */
export function codeOf(element) {
  return DomUtils.textContent(element);
}

/**
 * @param {string} problem
 * @param {Element} element
 * @returns {UnexpectedMarkup}
 */
export function unexpected(problem, element) {
  const attributes = Object.entries(element.attribs).map(([name, value]) => ` ${name}="${value}"`);
  return new UnexpectedMarkup(
    `${problem}: <${element.name}${attributes.join("")}>${codeOf(element).slice(0, 60)}`,
  );
}

/**
 * @param {Element} element
 * @returns {string}
 */
function attributeNames(element) {
  return Object.keys(element.attribs).sort().join(" ");
}

/**
 * @param {Element} script
 * @returns {ScriptKind}
 */
function kindOf(script) {
  const [names, code] = [attributeNames(script), codeOf(script)];
  if (names === "id type" && script.attribs.type === "application/json") return "data";
  if (names === "type" && script.attribs.type === "speculationrules") return "inline";
  const isInline = names === "" || (names === "id" && script.attribs.id === "_R_");
  const kind = isInline
    ? KIND_BY_CODE.find(([start]) => code.startsWith(start))?.[1]
    : !code && KIND_BY_ATTRIBUTES[names];
  if (!kind || (kind !== "payload" && code.includes("__next_f")))
    throw unexpected("a script of an unknown kind", script);
  return kind;
}

/**
 * @param {Element[]} styles
 * @returns {Element | undefined}
 */
function sheetAmong(styles) {
  // A site's own colors are a plain style element in the body.
  const [sheet, second] = styles.filter(
    (style) => attributeNames(style) !== "" || /** @type {Element} */ (style.parent).name !== "body",
  );
  if (sheet && attributeNames(sheet) !== "data-href data-precedence")
    throw unexpected("a style element of an unknown kind", sheet);
  if (second) throw unexpected("a second style sheet", second);
  return sheet;
}

/**
 * @param {Element[]} links
 * @returns {Element[]}
 */
function scriptPreloadsAmong(links) {
  const unknown = links.find(
    ({ attribs }) =>
      attribs.rel === "stylesheet" || attribs.rel === "modulepreload" || attribs.as === "style",
  );
  if (unknown) throw unexpected("a link to a style sheet or a module", unknown);
  return links.filter(({ attribs }) => attribs.as === "script");
}

/**
 * @param {string} html
 * @returns {Page}
 */
export function parsePage(html) {
  const document = parseDocument(html, { withStartIndices: true, withEndIndices: true });
  const elements = DomUtils.findAll(() => true, document.children);
  const named = (/** @type {string} */ name) => elements.filter((element) => element.name === name);

  const [[head, ...otherHeads], [body, ...otherBodies]] = [named("head"), named("body")];
  if (!head || !body || otherHeads.length + otherBodies.length > 0)
    throw new UnexpectedMarkup("it must have one head and one body");
  // The parser closes by itself what was left open, as in a file that is cut short.
  const unclosed = [head, body].find(
    ({ name, endIndex }) => !html.endsWith(`</${name}>`, Number(endIndex) + 1),
  );
  if (unclosed) throw new UnexpectedMarkup(`its ${unclosed.name} has no end tag`);

  const scripts = named("script").map((element) => ({ element, kind: kindOf(element) }));
  const has = (/** @type {ScriptKind} */ kind) => scripts.some((script) => script.kind === kind);
  if (!has("file") || !has("payload")) throw new UnexpectedMarkup("it lacks Next.js's files or its payload");
  const isGame = named("template").some(({ attribs }) => attribs.id === "playable");
  if (isGame !== has("board"))
    throw new UnexpectedMarkup(`a game needs both the board's script and <template id="playable">`);

  const [sheet, scriptPreloads] = [sheetAmong(named("style")), scriptPreloadsAmong(named("link"))];
  return { html, elements, head, body, scripts, scriptPreloads, sheet, isGame };
}

/**
 * @param {Page} page
 * @param {...ScriptKind} kinds
 * @returns {Element[]}
 */
export function scriptsOf({ scripts }, ...kinds) {
  return scripts.filter(({ kind }) => kinds.includes(kind)).map(({ element }) => element);
}
