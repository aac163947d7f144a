import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, test } from "@jest/globals";
import { findChromium } from "./chromium.js";

const folder = mkdtempSync(path.join(tmpdir(), "wordherd-"));
const onPath = path.join(folder, "chromium-browser");
const chosen = path.join(folder, "my-browser");
for (const file of [onPath, chosen]) writeFileSync(file, "");
afterAll(() => rmSync(folder, { recursive: true }));

const PATH = [path.join(folder, "empty"), folder].join(path.delimiter);

test("the setting comes before PATH", () => {
  expect(findChromium({ PATH })).toBe(onPath);
  expect(findChromium({ PATH, CHROMIUM_PATH: chosen })).toBe(chosen);
});

test("a wrong setting is reported, not passed over", () => {
  expect(() => findChromium({ PATH, CHROMIUM_PATH: path.join(folder, "typo") })).toThrow(/no such file/);
});
