import fc from "fast-check";
import { readLanguage } from "@/catalog/folder";
import { erase, typeText } from "./draft";

const [spanish, hindi] = ["es", "hi"].map((code) => readLanguage(code).letters);
const typed = (letters, length, ...keys) =>
  keys.reduce((draft, key) => typeText(draft, key, length, letters), []);

test("a letter and a combining accent are one tile", () => {
  expect(typed(spanish, 5, "a", "\u0301", "n", "\u0303")).toEqual(["á", "ñ"]);
  expect(typed(spanish, 5, "\u0301", "b", "\u0301")).toEqual(["b"]);
});

test("pasted text keeps its letters, as many as fit", () => {
  expect(typed(spanish, 5, " «Ár-BOLES»\n")).toEqual([..."árbol"]);
});

test("a vowel sign or virama joins the last tile of a full row, and Backspace removes one code point", () => {
  const full = typed(hindi, 3, ..."नमस्ते");
  expect(full).toEqual(["न", "म", "स्ते"]);
  expect([erase(full), erase(erase(full))]).toEqual([
    ["न", "म", "स्त"],
    ["न", "म", "स्"],
  ]);
  expect(typed(hindi, 2, "नमकी")).toEqual(["न", "म"]);
});

test("whatever is typed, the draft fits the row and reads back as the same tiles", () => {
  const key = fc.oneof(fc.constantFrom(..."कतरअा्ि़ं"), fc.string({ unit: "binary", maxLength: 2 }));
  fc.assert(
    fc.property(fc.array(key, { maxLength: 20 }), (keys) => {
      const draft = typed(hindi, 4, ...keys);
      expect(draft.length).toBeLessThanOrEqual(4);
      expect(hindi.read(draft.join("")).tiles).toEqual(draft);
    }),
  );
});
