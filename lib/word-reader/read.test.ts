import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { workbookOf, workbookOfXml } from "@/test/workbook";
import { readPastedWords, readWordsFile } from "./read";

const shown = ({ entries, problem }) =>
  problem ?? entries.map(({ word, meaning }) => (meaning ? `${word}=${meaning}` : word)).join("|");
const pasted = (text, options) => shown(readPastedWords(text, options));
const saved = async (content, name = "a.csv", options) =>
  shown(await readWordsFile(typeof content === "string" ? strToU8(content) : content, name, options));

test.each([
  "cat\ndog\nbird",
  "1. cat\n2. dog\n3. bird",
  "1. cat 2. dog 3. bird",
  "cat, dog, bird",
  "cat, dog, and bird.",
  "cat dog bird",
  "cat,\ndog,\nbird",
  "cat, dog\nbird",
  "cat; dog; bird",
  "cat\tdog\tbird",
  "1\tcat\r\n2\tdog\r\n3\tbird\r\n",
  "Week 12: cat, dog, bird",
  "Week 12\ncat, dog, bird",
  "Spelling words\ncat\ndog\nbird",
  "Animals:\n- cat\n- dog\n- bird",
  "Animals\n\ncat\ndog\nbird",
  "Farm animals\ncat\ndog\nbird",
])("%j is three words", (text) => expect(pasted(text)).toBe("cat|dog|bird"));

test.each([
  ...[" - ", " – ", "—", ": ", ":", " = ", "- ", "\t", ",", ", ", ";", " | "].map(
    (sign) => `cat${sign}a small, furry pet\nice cream${sign}a cold dessert\nwell-known${sign}known to many`,
  ),
  "1. cat (a small, furry pet)\n2. ice cream (a cold dessert)\n3. well-known (known to many)",
  "Week 3\nWord - Meaning\ncat - a small, furry pet\nice cream - a cold dessert\nwell-known - known to many",
  'Clue\tWord\n"a small,\nfurry pet"\tcat\na cold dessert\tice cream\nknown to many\twell-known',
])("%j has meanings", (text) =>
  expect(pasted(text)).toBe("cat=a small, furry pet|ice cream=a cold dessert|well-known=known to many"),
);

test.each([
  ["February\ndoesn't\nice cream\nnecessary", "February|doesn't|ice cream|necessary"],
  ["Cat\ndog\nbird\nfish", "Cat|dog|bird|fish"],
  ["ice cream\ncat\ndog\nbird", "ice cream|cat|dog|bird"],
  ["ice cream", "ice cream"],
  ["cat - a pet, furry\ndog\nbird", "cat=a pet, furry|dog|bird"],
  ["cat, dog, bird\nfish, ice cream, cow\nhen, owl", "cat|dog|bird|fish|ice cream|cow|hen|owl"],
  ["cat, dog, bird\nfish, ant, cow\nhen, owl, bee", "cat|dog|bird|fish|ant|cow|hen|owl|bee"],
  [
    "cat - a pet\ndog - it barks\nclue - a hint\nword - meaning of this",
    "cat=a pet|dog=it barks|clue=a hint|word=meaning of this",
  ],
  ["tip - hint\ndog - barks\ncow - moos\nhen - clucks", "tip=hint|dog=barks|cow=moos|hen=clucks"],
  ["cat, word, bird\nfish, ant, cow, hen", "cat|word|bird|fish|ant|cow|hen"],
  ["cat\tpet\ndog\tit barks at night", "cat=pet|dog=it barks at night"],
  ["New York,12\ncat,3\ndog,4\nhen,1e+03", "New York|cat|dog|hen"],
  ["מילה\tרמז\nחתול\tחיה\nבית ספר\tמקום ללמוד", "חתול=חיה|בית ספר=מקום ללמוד"],
])("%j is %j", (text, expected) => expect(pasted(text, { meanings: "any" })).toBe(expected));

test("what is left out has its line and reason, also after a cell of two lines", () => {
  expect(readPastedWords('Week 3\nword,clue\ncat,"a\npet"\n\nR2-D2,a robot\ndog,it barks')).toMatchObject({
    entries: [{ line: 3 }, { line: 7 }],
    skipped: [
      { reason: "title", line: 1 },
      { reason: "header", line: 2 },
      { reason: "not-a-word", text: "R2-D2", line: 6 },
    ],
  });
});

test("two columns of words are ambiguous, and each option resolves it", () => {
  const text = "cat\tgato\ndog\tperro\nhen\tgallina";
  expect(pasted(text).choices[1]).toEqual({ column: 2, samples: ["gato", "perro", "gallina"] });
  expect(pasted(text, { column: "2", meanings: "any" })).toBe("gato=cat|perro=dog|gallina=hen");
  expect(pasted(text, { column: "all" })).toBe("cat|gato|dog|perro|hen|gallina");
  expect(readPastedWords(text, { column: "1" }).unusedColumns).toMatchObject([{ column: 2 }]);
  expect(pasted("ice cream,dessert\nhot dog,snack\nfire engine,truck").kind).toBe("columns");
});

test("a header above an empty column is no word", async () => {
  expect(await saved("word,count\n,1\n,2\n,3")).toBe("");
});

test("limits stop the reading", () => {
  expect(pasted("ab\n".repeat(11), { mostEntries: 10 })).toEqual({ kind: "too-many", most: 10 });
  expect(pasted("a".repeat(2 ** 20 + 1), { mostMegabytes: 1 }).kind).toBe("too-large");
});

test("any words with clues come back as typed, however they are written down", () => {
  const word = fc.stringMatching(/^z[a-zé]{2,6}(['-][a-z]{1,3})?$/);
  const clue = fc.array(word, { minLength: 2, maxLength: 6 }).map((words) => words.join(" "));
  const rows = fc.uniqueArray(fc.tuple(word, clue), { minLength: 3, selector: ([first]) => first });
  const sign = fc.constantFrom("\t", " - ", ": ", ",", ";");
  const header = fc.constantFrom([], [["Word", "Clue"]]);
  fc.assert(
    fc.property(rows, sign, header, fc.constantFrom("\n", "\r\n", "\n\n"), (list, between, above, end) => {
      fc.pre(new Set(list.map(([, meaning]) => meaning)).size === list.length);
      const text = [...above, ...list].map((row) => row.join(between)).join(end);
      expect(pasted(text)).toBe(list.map((row) => row.join("=")).join("|"));
    }),
  );
});

describe("a workbook", () => {
  const text = (address, value) => `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;

  test("gives words for booleans, and none for numbers and dates", async () => {
    const rows = [["Word", "Clue"], ["May", "a month"], [true, "not false"], [new Date(0)], [7], ["ten", 10]];
    const reading = await readWordsFile(await workbookOf({ Words: rows }), "a.xlsx");
    expect(shown(reading)).toBe("May=a month|true=not false|ten=10");
    expect(reading.skipped.map(({ reason }) => reason)).toEqual(["header", "date", "not-a-word"]);
  });

  test("with two lists asks which, and passes over a sheet of notes", async () => {
    const [one, two] = [
      [["cat"], ["dog"], ["hen"]],
      [["ant"], ["bee"], ["fly"]],
    ];
    const both = await workbookOf({ One: one, Two: two });
    expect(await saved(both)).toEqual({ kind: "sheets", choices: ["One", "Two"] });
    expect(await saved(both, "a.xlsx", { sheet: "two" })).toBe("ant|bee|fly");
    expect(await saved(await workbookOf({ Notes: [["Read me"]], One: one }))).toBe("cat|dog|hen");
  });

  test("gives a formula's result, and says so if there is none", async () => {
    const sheet = (cell) => workbookOfXml(`<row r="1">${text("A1", "cat")}</row><row r="2">${cell}</row>`);
    expect(await saved(await sheet('<c r="A2" t="str"><f>LOWER(B2)</f><v>dog</v></c>'))).toBe("cat|dog");
    expect(await saved(await sheet('<c r="A2"><f>LOWER(B2)</f><v/></c>'))).toEqual({ kind: "uncalculated" });
  });

  test("that expands too far, by compression or by one distant cell, is refused", async () => {
    const bomb = await workbookOfXml(" ".repeat(3 * 2 ** 20));
    const far = await workbookOfXml(`<row r="1048576">${text("XFD1048576", "cat")}</row>`);
    for (const bytes of [bomb, far])
      expect(await saved(bytes, "a.xlsx", { mostMegabytes: 1 })).toEqual({ kind: "too-large", megabytes: 1 });
  });

  test("that is cut off is damaged", async () => {
    expect(await saved((await workbookOf({ One: [["cat"]] })).subarray(0, 900))).toEqual({ kind: "damaged" });
  });

  test.each([
    ["ods", zipSync({ "content.xml": strToU8("<a/>") })],
    ["docx", zipSync({ "word/document.xml": strToU8("<a/>") })],
    ["numbers", zipSync({ "Index/Document.iwa": strToU8("a") })],
    ["xls", Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1)],
  ])("is not a .%s, whatever its name", async (format, bytes) => {
    expect(await saved(bytes, "a.xlsx")).toEqual({ kind: "other-format", format });
  });
});
