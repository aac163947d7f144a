import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

const folders: string[] = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** An empty folder, removed after the test file. */
export function scratchFolder(): string {
  const folder = mkdtempSync(path.join(tmpdir(), "wordherd-"));
  folders.push(folder);
  return folder;
}
