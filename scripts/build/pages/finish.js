// The step after the export: reads, parses and writes each page once.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { SetupError } from "../../setup/failure.js";
import { listFiles } from "../files.js";
import { applyEdits } from "./edits.js";
import { keepFirstStyles } from "./first-styles.js";
import { holdFrameworkBack } from "./hold-back.js";
import { parsePage, scriptsOf, UnexpectedMarkup } from "./page.js";
import { addPolicy } from "./policy.js";
import { preloadScripts } from "./preload.js";
import { protectScripts } from "./protect-scripts.js";
import { watchFiles } from "./watch-files.js";

/** @typedef {import("./page.js").Page} Page */
/**
 * What the later steps need to know of a page.
 * @typedef {object} PageSummary
 * @property {string | undefined} indexedAs Its canonical address, if search engines may list it.
 * @property {string[]} polyfills The addresses of its scripts for browsers without modules.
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
  const { edits, moved, added } = watchFiles(page);
  const staying = page.scripts.map(({ element }) => element).filter((script) => !moved.includes(script));
  return applyEdits(page.html, [
    ...preloadScripts(page),
    ...edits,
    addPolicy(page, scriptsOf(page, "inline", "payload"), added),
    ...protectScripts(page, staying),
  ]);
}

/**
 * @param {Page} page
 * @param {string} locale
 * @param {string} basePath
 * @returns {{ html: string, payload: import("./hold-back.js").PayloadFile }}
 */
function finishGamePage(page, locale, basePath) {
  const { edits, payload } = holdFrameworkBack(page, locale, basePath);
  const html = applyEdits(page.html, [
    ...edits,
    keepFirstStyles(page),
    addPolicy(page, scriptsOf(page, "inline", "board")),
    ...protectScripts(page, scriptsOf(page, "inline", "board", "data")),
  ]);
  return { html, payload };
}

/**
 * @param {string} site
 * @param {string} name The page's file, relative to the site.
 * @param {string} basePath
 * @returns {PageSummary}
 */
function finishFile(site, name, basePath) {
  const page = parsePage(readFileSync(path.join(site, name), "utf8"));
  if (page.isGame) {
    const [locale = ""] = name.split(path.sep);
    const { html, payload } = finishGamePage(page, locale, basePath);
    mkdirSync(path.dirname(path.join(site, payload.name)), { recursive: true });
    writeFileSync(path.join(site, payload.name), payload.code);
    writeFileSync(path.join(site, name), html);
  } else writeFileSync(path.join(site, name), finishPlainPage(page));
  return summaryOf(page);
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
