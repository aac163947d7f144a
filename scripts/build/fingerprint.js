// Decides whether to build by content, not by dates, which a clone, a copy or a change of branch resets.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { listFiles } from "./files.js";

const NOT_BUILT = /\.test\.ts$|^(candidates|coverage)\.txt$|^\.DS_Store$/;

/**
 * @param {string} file
 * @returns {boolean}
 */
export function isSource(file) {
  return !NOT_BUILT.test(path.basename(file));
}

/** What both the command and the site are made from. */
export const SHARED_SOURCES = [
  "catalog",
  "lib",
  "scripts/build",
  "site.json",
  "package.json",
  "package-lock.json",
  "tsconfig.json",
];

/**
 * @param {string} root
 * @param {string[]} sources Files and folders in `root`.
 * @param {string[]} [settings] Whatever else shapes the result.
 * @returns {string}
 */
export function fingerprint(root, sources, settings = []) {
  const hash = createHash("sha256").update(JSON.stringify(settings));
  for (const file of sources.flatMap((source) => listFiles(path.join(root, source)))) {
    if (!isSource(file)) continue;
    if (process.env.WORDHERD_STOCK_SITE && file === path.join(root, "site.json")) continue;
    const content = readFileSync(file);
    hash.update(`${path.relative(root, file)}\0${content.length}\0`).update(content);
  }
  return hash.digest("hex");
}
