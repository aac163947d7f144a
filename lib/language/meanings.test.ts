import fc from "fast-check";
import { parseMeanings } from "./meanings";

test("a file reads the same however it was saved", () => {
  const text = fc.stringMatching(/^[a-zżé]{1,8}(; [a-z]{1,8})?$/);
  const rows = fc.uniqueArray(fc.tuple(text, text, fc.boolean()), { selector: ([word]) => word });
  const saving = fc.tuple(
    fc.constantFrom("", "\ufeff"),
    fc.constantFrom("\n", "\r\n", "\r", "\t\n\n"),
    fc.constantFrom("NFC", "NFD"),
  );
  fc.assert(
    fc.property(rows, saving, (entries, [mark, ending, form]) => {
      const lines = entries.map(
        ([word, meaning, isBasic]) => `${word}\t ${meaning}${isBasic ? "\tBasic" : ""}${ending}`,
      );
      expect(parseMeanings((mark + lines.join("")).normalize(form))).toEqual({
        meanings: new Map(entries.map(([word, meaning, isBasic]) => [word, { text: meaning, isBasic }])),
      });
    }),
  );
});

test.each([
  ["kot cat", "line 1: write a word, a tab and its meaning"],
  ["kot\tcat\tnoun", 'line 1: after the meaning, only "basic" may follow'],
  ["kot\tcat\n\nkot\ttomcat", 'line 3: "kot" already has a meaning'],
])("%j is refused", (file, problem) => {
  expect(parseMeanings(file)).toEqual({ problem });
});
