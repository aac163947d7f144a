// Pages are joined by plain links, so what Next.js exports for its client router is never asked for.
import { existsSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";

/** Copies of 404.html, which a host would serve with status 200. */
const ERROR_PAGES = ["404", "_not-found"];
/** The uncompiled sources of the Web Workers, which the bundler copies beside the real ones. */
const WORKER_SOURCES = /^worker\..*\.ts$/;

/**
 * @param {string} folder
 * @returns {void}
 */
function prunePayloads(folder) {
  const isPage = existsSync(path.join(folder, "index.html"));
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const child = path.join(folder, entry.name);
    if (
      entry.name.startsWith("__next.") ||
      WORKER_SOURCES.test(entry.name) ||
      (isPage && entry.name === "index.txt")
    )
      rmSync(child, { recursive: true });
    else if (entry.isDirectory()) prunePayloads(child);
  }
}

/**
 * @param {string} site
 * @returns {void}
 */
export function prune(site) {
  for (const name of ERROR_PAGES) rmSync(path.join(site, name), { recursive: true, force: true });
  prunePayloads(site);
}
