// V8 compiles a script that starts with this comment whole, and a file on another thread while it downloads. Without
// it, each function is compiled at its first call, on the page's thread.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { listFiles } from "./files.js";

export const COMPILE_HINT = "//# allFunctionsCalledOnLoad\n";

/**
 * @param {string} site
 * @returns {void}
 */
export function addCompileHints(site) {
  for (const file of listFiles(path.join(site, "_next", "static", "chunks")))
    if (file.endsWith(".js")) writeFileSync(file, COMPILE_HINT + readFileSync(file, "utf8"));
}
