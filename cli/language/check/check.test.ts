import { readFileSync, writeFileSync } from "node:fs";
import { listLocales, readGoals, readGuesses, readLanguage } from "@/catalog/folder";
import { SHIPPED } from "@/test/languages";
import { inScratchRoot } from "@/test/scratch-root";
import { checkLanguage } from "./check";

test.each(listLocales())("%s passes; if it is shipped and not provisional, without a warning", (code) => {
  const mayWarn = !SHIPPED.includes(code) || readLanguage(code).settings.provisional;
  expect(checkLanguage(code).findings.filter(({ warning }) => !(warning && mayWarn))).toEqual([]);
});

test.each([
  ["en", 2000],
  ["es", 1100],
  ["de", 1100],
  ["he", 730],
  ["hi", 730],
])("%s has %i goals", (code, least) => {
  expect(readGoals(readLanguage(code)).daily.length).toBeGreaterThanOrEqual(least);
});

test("English has beget, and 8,500 guesses", () => {
  expect(readGoals(readLanguage("en")).daily).toContainEqual({ spelling: "beget" });
  expect(readGuesses(readLanguage("en")).filter((word) => word.length === 5).length).toBeGreaterThanOrEqual(
    8500,
  );
});

describe("a faulty folder", () => {
  const inRoot = inScratchRoot("en", "de");
  function edit(file, from, to) {
    const text = readFileSync(inRoot("locales/de", file), "utf8");
    expect(text).toMatch(from);
    writeFileSync(inRoot("locales/de", file), text.replace(from, to));
  }
  const messages = () =>
    checkLanguage("de")
      .findings.map(({ file, message }) => `${file}: ${message}`)
      .join("\n");

  test.each([
    ["goals.txt", /$/, "xxxxx\n", /goals.txt: not in guesses.txt: xxxxx/],
    ["goals.txt", /$/, "tasse\n", /share their scoring keys: Tasse and tasse/],
    ["blocked.txt", /$/, "TASSE\n", /on the block list: Tasse/],
    ["language.json", ' ö ä"', ' ä"', /cannot be typed on the keyboard/],
    ["guesses.txt", /$/, "ab3de\n", /outside the alphabet: ab3de/],
    ["language.json", '"colors": 6', '"colors": 4', /tries.colors: the simulation needs 6/],
    ["NOTICE", /$/, "A list under CC BY 2.5.", /no full text ships.*: CC-BY-2.5/],
    ["language.json", "GPL-2.0-or-later", "EUPL-1.2", /no full text ships.*: EUPL-1.2/],
    ["language.json", "GPL-2.0-or-later", "free for all", /give an SPDX expression/],
    ["language.json", "GPL-2.0-or-later", "GPL-2.0-only AND CC-BY-SA-4.0", /cannot be in one list/],
    ["ui.json", '"Menü"', '""', /missing strings: site.menu/],
    ["ui.json", "{{time}}", "{{zeit}}", /placeholders differ.*result.next/],
    ["ui.json", '"Tasse"', '"Xasse"', /example: not a guess/],
    ["goals.txt", "Tasse\n", "", /the daily words have changed/],
    ["goals.txt", "Tasse\n", "Tasse\tretired 2026-01-01\n", /the daily words have changed/],
  ])("%s with %s as %j", (file, from, to, message) => {
    edit(file, from, to);
    expect(messages()).toMatch(message);
  });

  test("retiring a goal from a future day is a one-line edit", () => {
    edit("goals.txt", "Tasse\n", "Tasse\tretired 2099-01-01\n");
    expect(messages()).toBe("");
  });

  test("an error in language.json names the file and the field", () => {
    edit("language.json", '"colors": 6', '"colors": "six"');
    expect(messages).toThrow(/^locales\/de\/language.json: tries.colors: /);
  });
});
