import { renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileError } from "@/catalog/folder";

/** Writes lists by file name. All are drafted before any is moved into place, so none is ever half-written. */
export function replaceFiles(folder: string, lists: Record<string, readonly string[]>): void {
  const draftOf = (name: string): string =>
    path.join(folder, path.dirname(name), `.${path.basename(name)}.${process.pid}.draft`);
  const forEachList = (step: (name: string, lines: readonly string[]) => void): void => {
    for (const [name, lines] of Object.entries(lists)) {
      try {
        step(name, lines);
      } catch (error) {
        throw fileError(
          path.join(folder, path.dirname(name)),
          path.basename(name),
          `cannot be written (${(error as NodeJS.ErrnoException).code})`,
        );
      }
    }
  };
  try {
    forEachList((name, lines) => writeFileSync(draftOf(name), lines.map((line) => `${line}\n`).join("")));
    forEachList((name) => renameSync(draftOf(name), path.join(folder, name)));
  } finally {
    for (const name of Object.keys(lists)) rmSync(draftOf(name), { force: true });
  }
}
