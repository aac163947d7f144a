// Keeps a CDN from deferring a page's scripts, and has the page notice when one of them fails.
import { readFileSync, writeFileSync } from "node:fs";
import { listFiles } from "./files.js";

const SCRIPT = /<script\b(.*?<\/script>)/gs;
const SCRIPT_FILE = /<script src="[^>]*><\/script>/g;
const WATCHER = /id="script-notice".*?<\/script><\/div>/s;

/**
 * A file in the head could fail before components/export/script-notices.tsx listens.
 * @param {string} html
 * @returns {string}
 */
function withFilesAfterWatcher(html) {
  const watcher = WATCHER.exec(html);
  if (!watcher) return html;
  const end = watcher.index + watcher[0].length;
  const before = html.slice(0, end);
  return before.replace(SCRIPT_FILE, "") + (before.match(SCRIPT_FILE) ?? []).join("") + html.slice(end);
}

/**
 * Cloudflare's Rocket Loader leaves alone only a script that has this mark before its `src`.
 * @param {string} html
 * @returns {string}
 */
export function withProtectedScripts(html) {
  return withFilesAfterWatcher(html).replace(SCRIPT, '<script data-cfasync="false"$1');
}

/**
 * @param {string} site
 * @returns {void}
 */
export function protectScripts(site) {
  for (const file of listFiles(site))
    if (file.endsWith(".html")) writeFileSync(file, withProtectedScripts(readFileSync(file, "utf8")));
}
