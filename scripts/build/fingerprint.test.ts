import { mkdirSync, renameSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { beforeEach, expect, test } from "@jest/globals";
import { scratchFolder } from "@/test/scratch-folder";
import { fingerprint } from "./fingerprint.js";

let root: string;
let before: string;
const at = (name: string) => path.join(root, "lib", name);
const current = (settings = ["", ""]) => fingerprint(root, ["lib", "absent"], settings);

beforeEach(() => {
  root = scratchFolder();
  mkdirSync(at("game"), { recursive: true });
  writeFileSync(at("game/score.ts"), "bulls");
  before = current();
});

test.each([
  ["an edit", () => writeFileSync(at("game/score.ts"), "bells")],
  ["a new, empty file", () => writeFileSync(at("new.ts"), "")],
  ["a renamed file", () => renameSync(at("game/score.ts"), at("game/scores.ts"))],
  ["a removed file", () => rmSync(at("game/score.ts"))],
])("%s calls for a build", (_, change) => {
  change();
  expect(current()).not.toBe(before);
});

test("so does a setting, and it matters which", () => {
  expect(new Set([before, current(["en", ""]), current(["", "en"])]).size).toBe(3);
});

test("a new date or a new test does not", () => {
  utimesSync(at("game/score.ts"), 0, 0);
  writeFileSync(at("game/score.test.ts"), "cows");
  expect(current()).toBe(before);
});

test("a site.json does, except for the tests' stock site", () => {
  writeFileSync(path.join(root, "site.json"), "{}");
  const withFile = () => fingerprint(root, ["lib", "site.json"], ["", ""]);
  expect(withFile()).toBe(before);
  delete process.env.WORDHERD_STOCK_SITE;
  expect(withFile()).not.toBe(before);
});
