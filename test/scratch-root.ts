import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

/** Points the catalog at a scratch checkout with copies of these languages, for each test of the block. */
export function inScratchRoot(...codes: string[]): (...segments: string[]) => string {
  let root = "";
  beforeEach(() => {
    root = mkdtempSync(path.join(tmpdir(), "wordherd-"));
    writeFileSync(path.join(root, "next.config.js"), "");
    for (const code of codes)
      cpSync(`locales/${code}`, path.join(root, "locales", code), { recursive: true });
    cpSync("public/licenses", path.join(root, "public/licenses"), { recursive: true });
    process.env.WORDHERD_ROOT = root;
  });
  afterEach(() => {
    delete process.env.WORDHERD_ROOT;
    rmSync(root, { recursive: true });
  });
  return (...segments) => path.join(root, ...segments);
}
