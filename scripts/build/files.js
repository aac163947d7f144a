import { readdirSync, statSync } from "node:fs";
import path from "node:path";

/**
 * Every file at or below a path, in a fixed order; none if the path does not exist.
 * @param {string} start
 * @returns {string[]}
 */
export function listFiles(start) {
  const stats = statSync(start, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [start] : [];
  return readdirSync(start)
    .sort()
    .flatMap((name) => listFiles(path.join(start, name)));
}
