import fc from "fast-check";
import { readLanguage } from "@/catalog/folder";
import { makeWordFile, parseWordFile } from "./word-file";

const { letters } = readLanguage("es");
const goals = [{ spelling: "árbol" }, { spelling: "sueño", retired: 9 }, { spelling: "zorro", added: 4 }];
const text = makeWordFile(["papas", "papás", "árbol", "suena"], goals, letters);

test("a word is found by its keys, in the typed spelling where the list has it", () => {
  const words = parseWordFile(text, letters);
  const found = ["ARBOL", "papás", "papas", "sueno"].map(
    (typed) => words.find(letters.read(typed))?.spelling,
  );
  expect(found).toEqual(["árbol", "papás", "papas", undefined]);
  expect(new Set(words.goals)).toEqual(new Set(goals));
});

test("a truncated file, or an HTML page in its place, is rejected", () => {
  for (let end = 0; end < text.length; end++)
    expect(parseWordFile(text.slice(0, end), letters)).toBeUndefined();
  expect(parseWordFile("<!doctype html>\n", letters)).toBeUndefined();
});

test("every word that goes in is found", () => {
  const word = fc.string({ unit: fc.constantFrom(..."aáñn𐐨𐐩"), minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(fc.array(word), (spellings) => {
      const words = parseWordFile(makeWordFile(spellings, [], letters), letters);
      expect(spellings.map((spelling) => words.find(letters.read(spelling))?.spelling)).toEqual(spellings);
    }),
  );
});
