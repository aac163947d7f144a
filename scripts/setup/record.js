import { readFileSync } from "node:fs";

/**
 * Reads the JSON that a finished step left behind. A missing or damaged file gives {}, so the step runs again.
 * @param {string} file
 * @returns {Record<string, unknown>}
 */
export function readRecord(file) {
  try {
    return JSON.parse(readFileSync(file, "utf8")) ?? {};
  } catch {
    return {};
  }
}
