import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { scratchFolder } from "@/test/scratch-folder";
import { findChromium, findHeadlessChromium } from "./chromium.js";

const folder = scratchFolder();
const onPath = path.join(folder, "chromium-browser");
const chosen = path.join(folder, "my-browser");
const shell = path.join(folder, "chromium-headless-shell");
for (const file of [onPath, chosen, shell]) writeFileSync(file, "");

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
