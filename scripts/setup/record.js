import { readFileSync } from "node:fs";

/**
 * Reads the JSON that a finished step left behind. Missing or cut short, it only means "do the step again".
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
