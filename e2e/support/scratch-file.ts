import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "@playwright/test";

/** Writes a file to upload, and returns its path. Playwright takes seconds to pass a large buffer to a page. */
export function scratchFile(name: string, content: string | Uint8Array): string {
  mkdirSync(test.info().outputDir, { recursive: true });
  const file = path.join(mkdtempSync(test.info().outputPath("upload-")), name);
  writeFileSync(file, content);
  return file;
}
