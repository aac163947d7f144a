// Notices edits by polling, which also sees new folders, editors that replace a file, and Docker's mounts.
import { statSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { listFiles } from "../build/files.js";
import { isSource } from "../build/fingerprint.js";
import { inCheckout } from "../setup/checkout.js";

const POLL_MS = 300;
/** An editor's swap and backup files change while one types. */
const EDITOR_FILE = /^[.#]|~$/;

/**
 * @param {string[]} folders
 * @returns {string}
 */
function snapshotOf(folders) {
  return folders
    .flatMap((folder) => listFiles(inCheckout(folder)))
    .filter((file) => isSource(file) && !EDITOR_FILE.test(path.basename(file)))
    .map((file) => `${file} ${statSync(file, { throwIfNoEntry: false })?.ctimeMs}`)
    .join("\n");
}

/**
 * @param {string[]} folders
 * @param {() => void} onEdit
 * @returns {Promise<never>}
 */
export async function watch(folders, onEdit) {
  let last = snapshotOf(folders);
  for (;;) {
    await sleep(POLL_MS);
    try {
      const current = snapshotOf(folders);
      if (current !== last) onEdit();
      last = current;
    } catch (error) {
      // A folder may vanish while it is read, as when git changes the branch. The next round tries again.
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "ENOENT") throw error;
    }
  }
}
