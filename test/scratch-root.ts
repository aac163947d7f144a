import { cpSync, writeFileSync } from "node:fs";
import path from "node:path";
import { scratchFolder } from "./scratch-folder";

/** Points the catalog at a scratch checkout with copies of these languages, for each test of the block. */
export function inScratchRoot(...codes: string[]): (...segments: string[]) => string {
  let root = "";
  beforeEach(() => {
    root = scratchFolder();
    writeFileSync(path.join(root, "next.config.js"), "");
    for (const code of codes)
      cpSync(`locales/${code}`, path.join(root, "locales", code), { recursive: true });
    cpSync("public/licenses", path.join(root, "public/licenses"), { recursive: true });
    process.env.WORDHERD_ROOT = root;
  });
  afterEach(() => void delete process.env.WORDHERD_ROOT);
  return (...segments) => path.join(root, ...segments);
}
