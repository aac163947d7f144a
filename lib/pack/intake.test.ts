import fc from "fast-check";
import { readLanguage } from "@/catalog/folder";
import { checkWords } from "./check";
import { makeLines, takeFile, takeLines, takeText } from "./intake";
import type { Clued } from "./pack";

const english = { locale: "en", settings: readLanguage("en").settings };

test("pasted words are read with their clues, and what is left out has a reason", () => {
  const long = "y".repeat(301);
  const { words, unread } = takeText(
    `cat, a pet\nFebruary\ndoesn't\nice cream, cold, and sweet\na\ninternationalization\ncat, a pet\n1984\ndog, ${long}\nits\nit's`,
  );
  const checked = checkWords(words, "colors", english);
  expect(checked.words.map(({ text, clue }) => `${text}|${clue}`)).toEqual([
    "cat|a pet",
    "February|",
    "doesn't|",
    "ice cream|cold, and sweet",
    "its|",
    "it's|",
  ]);
  expect([...unread, ...checked.leftOut].map(({ text, fault }) => `${text} ${fault}`)).toEqual([
    "1984 not-a-word",
    "a length",
    "internationalization length",
    "cat twice",
    "dog long-clue",
  ]);
});

test("of two columns of words the first is taken, until the maker chooses", async () => {
  const text = "chat,cat\nchien,dog\noiseau,bird\n";
  expect(takeText(text)).toMatchObject({ words: { 0: ["chat", "cat"] }, doubts: [{ kind: "columns" }] });
  expect((await takeFile(Buffer.from(text), "a.csv", { column: "2" })).words[0]).toEqual(["cat", "chat"]);
  expect(takeText(text, { column: "all" }).words).toHaveLength(6);
});

test("the editor's own lines read back as they were, also with one added", () => {
  const word = fc.constantFrom(
    "word",
    "Total",
    "February",
    "ice cream",
    "doesn't",
    "a.m.",
    "well-known",
    "שלום",
  );
  const clue = fc.oneof(
    fc.constantFrom("", "clue", '"so", he said', "a, b; c: d"),
    fc.string().map((text) => `x${text}`.replace(/\s+/g, " ").trim()),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(word, clue), { minLength: 1 }), (words: Clued[]) => {
      expect(takeLines(makeLines(words)).words).toEqual(words);
      expect(takeLines(`${makeLines(words)}\ndog, it barks, loudly`).words).toEqual([
        ...words,
        ["dog", "it barks, loudly"],
      ]);
    }),
  );
});
