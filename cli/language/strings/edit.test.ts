import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { jest } from "@jest/globals";
import fc from "fast-check";
import { readOwnStrings } from "@/catalog/strings";
import { flattenStrings, nestStrings } from "@/lib/language/strings";
import { inScratchRoot } from "@/test/scratch-root";
import { editStrings } from "./edit";

const CODES = ["en", "he", "ja"];
const inRoot = inScratchRoot(...CODES);
const files = () => CODES.map((code) => readFileSync(inRoot(`locales/${code}/ui.json`), "utf8"));

/** Gives what the command printed. */
function edit(...contents) {
  const names = contents.map((content, index) => {
    writeFileSync(inRoot(`${index}.json`), typeof content === "string" ? content : JSON.stringify(content));
    return inRoot(`${index}.json`);
  });
  const log = jest.spyOn(console, "log").mockImplementation(() => {});
  try {
    editStrings(names);
    return log.mock.calls.join("\n");
  } finally {
    log.mockRestore();
  }
}

const ENGLISH = { en: { "farm.goats_one": "{{count}} goat", "farm.goats_other": "{{count}} goats" } };

test("English goes first, and each further file changes only its own languages", () => {
  const [, hebrew] = files();
  expect(edit(ENGLISH)).toBe("Changed: en\nStill to translate into he, ja: farm.goats");
  expect(edit({ ja: { farm: { goats_other: "ヤギ{{count}}頭" } } })).toBe(
    "Changed: ja\nStill to translate into he: farm.goats",
  );
  expect(files()[1]).toBe(hebrew);
  const forms = { goats_one: "עז אחת", goats_two: "שתי עזים", goats_other: "{{count}} עזים" };
  expect(edit({ he: { farm: forms } })).toBe("Changed: he");
  expect(JSON.parse(files()[1])).toEqual({ ...JSON.parse(hebrew), farm: forms });
});

test("a rename keeps every form's text and place, and renaming back restores the files", () => {
  const [before, hebrew] = [files(), readOwnStrings("he")];
  edit({ rename: { "count.cows": "count.calves" } });
  expect([...readOwnStrings("he")]).toEqual(
    [...hebrew].map(([key, text]) => [key.replace("count.cows", "count.calves"), text]),
  );
  edit({ rename: { "count.calves": "count.cows" } });
  expect(files()).toEqual(before);
});

test("a removal takes every form, and a group that is left empty", () => {
  const before = files();
  edit(ENGLISH, { ja: { "farm.goats_other": "{{count}}頭" } });
  edit({ remove: ["farm.goats"] });
  expect(files()).toEqual(before);
});

test("reworded English keeps its translations, unless it is also removed", () => {
  edit({ en: { "site.menu": "More" } });
  expect(readOwnStrings("he").has("site.menu")).toBe(true);
  edit({ remove: ["site.menu"], en: { "site.menu": "Menu of {{name}}" } });
  expect(CODES.map((code) => readOwnStrings(code).get("site.menu"))).toEqual([
    "Menu of {{name}}",
    undefined,
    undefined,
  ]);
});

test.each([
  [{ he: { "board.number": "לוח" } }, /he, board.number: the placeholders must be \{\{number\}\}/],
  [{ he: { "board.number": "לוח {number}" } }, /placeholder is broken/],
  [{ en: { "farm.x": "a {{b" } }, /placeholder is broken/],
  [{ ja: { "count.cows_other": "牛" } }, /placeholders must be \{\{count\}\}/],
  [{ he: { "site.menu": " " } }, /empty/],
  [{ he: { "site.menu": "תפריט\0" } }, /control character/],
  [{ he: { "site.mneu": "תפריט" } }, /no such key in English/],
  [{ he: { "count.cows": "פרות" } }, /needs count.cows_one, count.cows_two, count.cows_other/],
  [{ ja: { "count.cows_one": "{{count}}頭" } }, /needs count.cows_other/],
  [
    { ...ENGLISH, he: { "farm.goats_other": "{{count}} עזים" } },
    /he, farm.goats_two: this plural form is missing/,
  ],
  [{ en: { "farm.goats_one": "a goat" } }, /en, farm.goats_other: this plural form is missing/],
  [{ en: { "count.cows_one": "{{name}}'s cow" } }, /placeholders must be \{\{count\}\}/],
  [{ en: { "site.menu": "Menu of {{name}}" } }, /site.menu: the placeholders no longer match in he, ja/],
  [{ en: { "site.menu": "{{count}} menus" } }, /no longer match in he, ja/],
  [{ en: { "count.cows": "cows" } }, /both a plain string and a plural/],
  [{ en: { "site.menu.open": "Open" } }, /both a string and a group/],
  [{ en: { menu: "Menu" } }, /group.name/],
  [{ en: { "example.guess": "zzzzz" } }, /not a guess/],
  [{ remove: ["site.mneu"] }, /no such key/],
  [{ remove: ["count.cows_one"] }, /at once, as count.cows/],
  [{ remove: "site.menu" }, /list of keys/],
  [{ rename: { "site.menu": "site.close" } }, /site.close is taken/],
  [{ rename: { "site.menu": "site.a", "site.close": "site.a" } }, /site.a is taken/],
  [{ xx: {} }, /"xx" is not a language/],
  [{ he: { "site.menu": null } }, /site.menu: must be text/],
  ['{ "he": { "site.menu": "א" }, "he": {} }', /"he" is given twice/],
  [{ he: { "site.menu": "א", site: { menu: "ב" } } }, /site.menu: given twice/],
  ['{ "he": ', /not valid JSON/],
])("%j is refused, and a right file before it changes nothing", (content, message) => {
  const before = files();
  expect(() => edit({ ja: { "site.close": "閉" } }, content)).toThrow(message);
  expect(files()).toEqual(before);
});

test("if one language cannot be written, none is", () => {
  const before = files();
  mkdirSync(inRoot(`locales/ja/.ui.json.${process.pid}.draft`));
  expect(() => edit({ remove: ["site.menu"] })).toThrow();
  expect(files()).toEqual(before);
});

test("nesting loses no string", () => {
  const key = fc.tuple(fc.constantFrom("a", "b", "__proto__"), fc.constantFrom("x", "y.z", "constructor"));
  fc.assert(
    fc.property(
      fc.array(
        fc.tuple(
          key.map((names) => names.join(".")),
          fc.string(),
        ),
      ),
      (entries) => {
        const strings = new Map(entries);
        expect(flattenStrings(JSON.parse(JSON.stringify(nestStrings(strings))))).toEqual({ strings });
      },
    ),
  );
});
