import fc from "fast-check";
import { readLanguage } from "@/catalog/folder";
import { EMPTY_DRAFT, erase, incompleteness, pick, typeText } from "./draft";

const [spanish, hindi] = ["es", "hi"].map((code) => readLanguage(code).letters);

/** A number picks a tile, and "⌫" erases. */
function draftOf(letters, length, keys) {
  const press = (draft, key) =>
    typeof key === "number"
      ? pick(draft, key, length)
      : key === "⌫"
        ? erase(draft)
        : typeText(draft, key, length, letters);
  return keys.reduce(press, EMPTY_DRAFT);
}

test.each([
  ["a letter and a combining accent are one tile", spanish, 5, ["a", "\u0301", "n", "\u0303"], "á ñ"],
  ["an accent that makes no letter is ignored", spanish, 5, ["\u0301", "b", "\u0301"], "b"],
  ["pasted text keeps its letters, as many as fit", spanish, 5, [" «Ár-BOLES»\n"], "á r b o l"],
  ["a space or _ is a blank", spanish, 5, ["a", " ", "b_c"], "a _ b _ c"],
  ["a letter at the end of the row fills the first blank", spanish, 3, ["a_c", "b"], "a b c"],
  ["a picked tile is retyped, and typing goes on from there", spanish, 5, ["perro", 0, "ca"], "c a r r o"],
  ["a picked tile past the end leaves blanks", spanish, 5, [3, "o"], "_ _ _ o"],
  ["erasing a picked tile leaves the others in place", spanish, 5, ["perro", 1, "⌫"], "p _ r r o"],
  ["a vowel sign or virama joins the last tile of a full row", hindi, 3, [..."नमस्ते"], "न म स्ते"],
  ["Backspace removes one code point", hindi, 3, ["नमस्ते", "⌫", "⌫"], "न म स्"],
  ["the sign of a letter that did not fit is dropped", hindi, 2, ["नमकी"], "न म"],
  ["a sign joins the picked tile", hindi, 3, ["कमल", 0, "ो"], "को म ल"],
])("%s", (_, letters, length, keys, tiles) => {
  expect(
    draftOf(letters, length, keys)
      .tiles.map((tile) => tile || "_")
      .join(" "),
  ).toBe(tiles);
});

test("a draft with a blank is no move", () => {
  expect(["pe_ro", "perr", "perro"].map((text) => incompleteness(draftOf(spanish, 5, [text]), 5))).toEqual([
    "blank",
    "too-short",
    undefined,
  ]);
});

test("whatever is pressed, the draft fits the row and holds only tiles and blanks", () => {
  const key = fc.oneof(
    fc.constantFrom(..."कतरअा्ि़ं _⌫"),
    fc.string({ unit: "binary", maxLength: 2 }),
    fc.integer({ min: -1, max: 5 }),
  );
  fc.assert(
    fc.property(fc.array(key, { maxLength: 20 }), (keys) => {
      const { tiles, cursor } = draftOf(hindi, 4, keys);
      expect(Math.max(tiles.length, cursor)).toBeLessThanOrEqual(4);
      for (const tile of tiles.filter(Boolean))
        expect([hindi.isTile(tile), hindi.read(tile).tiles]).toEqual([true, [tile]]);
    }),
    { numRuns: 300 },
  );
});
