import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, test } from "@jest/globals";
import { findChromium, findHeadlessChromium } from "./chromium.js";

const folder = mkdtempSync(path.join(tmpdir(), "wordherd-"));
const onPath = path.join(folder, "chromium-browser");
const chosen = path.join(folder, "my-browser");
const shell = path.join(folder, "chromium-headless-shell");
for (const file of [onPath, chosen, shell]) writeFileSync(file, "");
afterAll(() => rmSync(folder, { recursive: true }));

const PATH = [path.join(folder, "empty"), folder].join(path.delimiter);

test("the setting comes before PATH", () => {
  expect(findChromium({ PATH })).toBe(onPath);
  expect(findChromium({ PATH, CHROMIUM_PATH: chosen })).toBe(chosen);
});

test("tests get the headless shell, unless the setting names a browser", () => {
  expect(findHeadlessChromium({ PATH })).toBe(shell);
  expect(findHeadlessChromium({ PATH, CHROMIUM_PATH: chosen })).toBe(chosen);
});

test("a wrong setting is reported, not passed over", () => {
  expect(() => findChromium({ PATH, CHROMIUM_PATH: path.join(folder, "typo") })).toThrow(/no such file/);
});
