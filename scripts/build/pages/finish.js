// The step after the export: reads, parses and writes each page once.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { SetupError } from "../../setup/failure.js";
import { listFiles } from "../files.js";
import { applyEdits } from "./edits.js";
import { keepFirstStyles } from "./first-styles.js";
import { holdFrameworkBack } from "./hold-back.js";
import { keptCopy } from "./kept-copy.js";
import { parsePage, scriptsOf, UnexpectedMarkup } from "./page.js";
import { addPolicy } from "./policy.js";
import { preloadScripts } from "./preload.js";
import { protectScripts } from "./protect-scripts.js";

/** @typedef {import("./hashed-file.js").HashedFile} HashedFile */
/** @typedef {import("./page.js").Page} Page */
/**
 * What the later steps need to know of a page.
 * @typedef {object} PageSummary
 * @property {string | undefined} indexedAs Its canonical address, if search engines may list it.
 * @property {string[]} polyfills The addresses of its scripts for browsers without modules.
 * @property {{ address: string, copy: string, script: string }} [game] What the service worker keeps of a game's page.
 */

/**
 * @param {Page} page
 * @returns {PageSummary}
 */
function summaryOf(page) {
  const attributes = page.elements.map(({ attribs }) => attribs);
  const isHidden = attributes.some(({ name, content }) => name === "robots" && content?.includes("noindex"));
  // A copy, since a part of a string keeps the whole page in memory.
  return structuredClone({
    indexedAs: isHidden ? undefined : attributes.find(({ rel }) => rel === "canonical")?.href,
    polyfills: scriptsOf(page, "polyfills").flatMap(({ attribs }) => attribs.src ?? []),
  });
}

/**
 * @param {Page} page
 * @returns {string}
 */
function finishPlainPage(page) {
  const scripts = page.scripts.map(({ element }) => element);
  return applyEdits(page.html, [
    ...preloadScripts(page),
    addPolicy(page, scriptsOf(page, "inline", "payload")),
    ...protectScripts(page, scripts),
  ]);
}

/**
 * @param {Page} page
 * @param {string} locale
 * @param {string} basePath
 * @returns {{ html: string, payload: HashedFile, copy: HashedFile, script: HashedFile }}
 */
function finishGamePage(page, locale, basePath) {
  const { edits, payload } = holdFrameworkBack(page, locale, basePath);
  const common = [
    ...edits,
    keepFirstStyles(page),
    addPolicy(page, scriptsOf(page, "inline", "board")),
    ...protectScripts(page, scriptsOf(page, "inline", "data")),
  ];
  const html = applyEdits(page.html, [...common, ...protectScripts(page, scriptsOf(page, "board"))]);
  return { html, payload, ...keptCopy(page, common, basePath) };
}

/**
 * @param {string} site
 * @param {string} name The page's file, relative to the site.
 * @param {string} basePath
 * @returns {PageSummary}
 */
function finishFile(site, name, basePath) {
  const page = parsePage(readFileSync(path.join(site, name), "utf8"));
  if (!page.isGame) {
    writeFileSync(path.join(site, name), finishPlainPage(page));
    return summaryOf(page);
  }
  const folders = path.dirname(name).split(path.sep);
  const { html, payload, copy, script } = finishGamePage(page, folders[0] ?? "", basePath);
  for (const file of [payload, copy, script, { name, content: html }]) {
    mkdirSync(path.dirname(path.join(site, file.name)), { recursive: true });
    writeFileSync(path.join(site, file.name), file.content);
  }
  return {
    ...summaryOf(page),
    game: { address: `${folders.join("/")}/`, copy: copy.name, script: script.name },
  };
}

/**
 * @param {string} site
 * @param {string} basePath
 * @returns {PageSummary[]}
 */
export function finishPages(site, basePath) {
  const files = listFiles(site).filter((file) => file.endsWith(".html"));
  return files.map((file) => {
    const name = path.relative(site, file);
    try {
      return finishFile(site, name, basePath);
    } catch (cause) {
      if (!(cause instanceof UnexpectedMarkup)) throw new Error(`${name} could not be finished.`, { cause });
      throw new SetupError(
        `The exported page ${name} is not as expected: ${cause.message}\nIf this markup is meant, teach it to scripts/build/pages/.`,
      );
    }
  });
}
