import { cpSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

/**
 * Writes a folder whole or not at all: it is made under a hidden name, and takes its place by a rename.
 * Any other file that it had, such as its definitions, stays.
 */
export function writeFolder(folder: string, files: Record<string, string>): void {
  const hidden = (role: string): string =>
    path.join(path.dirname(folder), `.${path.basename(folder)}.${role}-${process.pid}`);
  const [fresh, old] = [hidden("new"), hidden("old")];
  try {
    mkdirSync(fresh);
    if (existsSync(folder)) cpSync(folder, fresh, { recursive: true, dereference: true });
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(path.dirname(path.join(fresh, name)), { recursive: true });
      writeFileSync(path.join(fresh, name), text);
    }
    if (existsSync(folder)) renameSync(folder, old);
    renameSync(fresh, folder);
  } finally {
    if (existsSync(old) && !existsSync(folder)) renameSync(old, folder);
    for (const leftover of [fresh, old]) rmSync(leftover, { recursive: true, force: true });
  }
}
