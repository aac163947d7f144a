import { readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { readDefinitions } from "@/catalog/definitions/definitions";
import { readGoals, readGuesses, readLanguage } from "@/catalog/folder";
import { readMeanings } from "@/catalog/meanings";
import { isModelLabelled } from "@/catalog/provenance";
import { EMPTY_DRAFT, typeText } from "@/lib/letters/draft";
import { hasForeignLetter } from "@/lib/letters/keyboard";
import { captureConsole } from "@/test/console";
import { inScratchRoot } from "@/test/scratch-root";
import { workbookOf } from "@/test/workbook";
import { checkLanguage } from "../check/check";
import { addLanguage } from "./add";
import { ownCharacters } from "./own-characters";

const inRoot = inScratchRoot("en");
const report = captureConsole();

async function add(code, name, content, options = {}) {
  writeFileSync(inRoot(name), content);
  await addLanguage(code, { words: inRoot(name), force: true, ...options });
  expect(checkLanguage(code).findings.filter(({ warning }) => !warning)).toEqual([]);
  return readLanguage(code);
}

const goalsOf = (language) => readGoals(language).all.map(({ spelling }) => spelling);
/** So many different words of five of these letters. */
const wordsOf = (count, letters = "aehikmnort") =>
  Array.from({ length: count }, (_, index) =>
    [...String((index * 7919) % 100_000).padStart(5, "0")].map((digit) => letters[digit]).join(""),
  );

test("a workbook's meanings become definitions, beside the folder's own", async () => {
  await add("xx", "a.txt", "river - it flows\nstone - a rock");
  const rows = [["Word", "Meaning"], ["Stone", "a thing, which is\nhard"], ["river"], ["house", "a home"]];
  const language = await add("xx", "a.xlsx", await workbookOf({ Words: rows }));
  expect(Object.fromEntries(readDefinitions(language))).toEqual({
    house: { text: "a home" },
    river: { text: "it flows" },
    stone: { text: "a thing, which is hard" },
  });
  expect([language, readLanguage("en")].map(isModelLabelled)).toEqual([false, true]);
});

const translationsOf = (language) =>
  Object.fromEntries(
    [...readMeanings(language)].map(([into, words]) => [
      into,
      [...words].map(([word, { text }]) => `${word}=${text}`).join(),
    ]),
  );

test.each([
  ["a header of languages", "Māori,English\nwhare,house\nmoana,sea\n", {}],
  ["the languages the other way round", "English;Maori\r\nhouse;whare\r\nsea;moana\r\n", {}],
  ["a title and numbers", "Week 1\n#\tWord\tEnglish translation\n1\twhare\thouse\n2\tmoana\tsea\n", {}],
  ["no header, and the flag", "whare - house\nmoana - sea\n", { meaningsLanguage: "en" }],
  ["two bare columns, and the flag", "whare\thouse\nmoana\tsea\n", { column: "1", meaningsLanguage: "en" }],
])("translations become meanings: %s", async (_, list, options) => {
  rmSync(inRoot("locales/mi"), { recursive: true, force: true });
  const language = await add("mi", "a.csv", list, options);
  expect([goalsOf(language), translationsOf(language)]).toEqual([
    ["moana", "whare"],
    { en: "moana=sea,whare=house" },
  ]);
  expect(readDefinitions(language).size).toBe(0);
});

test("a first word that means a language is no header", async () => {
  const language = await add("xy", "a.txt", "anglo - English\nwhare - house\nmoana - sea");
  expect([goalsOf(language).length, translationsOf(language)]).toEqual([3, {}]);
});

const MAORI = "whanga\nngaru\ntangata\nwhare\nkorero\npuke\nmihi\nbasi";

test.each([
  ["mi", "ng, WH", true],
  ["mi", "a e h i k m n ng o p r t u w wh", false],
  ["en-club", "ng wh", true],
])("%s with --alphabet %j has digraphs", async (code, alphabet, keepsLoan) => {
  const language = await add(code, "a.txt", MAORI, { alphabet });
  expect(language.letters.read("whanga").tiles).toEqual(["wh", "a", "ng", "a"]);
  expect(goalsOf(language).includes("basi")).toBe(keepsLoan);
});

test("a digraph can be typed though one of its letters has no key, and that letter alone is dropped", async () => {
  const alphabet = "a ch h m n ng o r u";
  const language = await add("sw", "a.txt", "changu\nngoma\nchura\ngoma", { alphabet });
  const { letters } = language;
  expect(hasForeignLetter("changu", letters)).toBe(false);
  expect(typeText(EMPTY_DRAFT, "changu", 4, letters).tiles).toEqual(["ch", "a", "ng", "u"]);
  expect([letters.alphabet.join(" "), goalsOf(language)]).toEqual([alphabet, ["changu", "chura", "ngoma"]]);
});

test("a key may hold an apostrophe", async () => {
  const { letters } = await add("sw", "a.txt", "ng’ombe\nngoma\nchura", { alphabet: "ng ng' ch" });
  expect(readGuesses(readLanguage("sw")).map((word) => letters.read(word).tiles[0])).toEqual([
    "ch",
    "ng'",
    "ng",
  ]);
});

test.each([
  ["abcdefg", /spaces between them/],
  ["sch", /only if "sc" is one too/],
])("--alphabet %s is refused", async (alphabet, message) => {
  await expect(add("mi", "a.txt", MAORI, { alphabet })).rejects.toThrow(message);
});

test("a stray letter's word is dropped by name, unless --alphabet has the letter", async () => {
  const list = [...wordsOf(300), "mañka"].join("\n");
  expect((await add("xx", "a.txt", list)).letters.alphabet).not.toContain("ñ");
  expect(report()).toMatch(/dropped 1, with the stray letter ñ .*"mañka"/);
  expect(goalsOf(await add("xx", "a.txt", list, { alphabet: "ñ" }))).toContain("mañka");
});

test.each([
  ["in a class's list", "xx", wordsOf(40), "ñ", true],
  ["that the language sorts apart", "sv", wordsOf(9000), "å", true],
  ["that it does not", "en", wordsOf(9000), "å", false],
  ["whose accent is common", "xx", wordsOf(600, "aáehikmnrt"), "ú", true],
  ["on the keyboard that the list uses", "xx", wordsOf(600), "q", true],
])("a letter of one word %s", (_, code, words, letter, isKept) => {
  expect(ownCharacters([...words, `ma${letter}`], code, [[..."aehikmnortq"]]).includes(letter)).toBe(isKept);
});

test("in a long list, a rare letter with a common accent stays, and one without goes", () => {
  const rare = ["a", "e", "i", "o"].flatMap((vowel) => [`n${vowel}ël`, `n${vowel}ñ`]);
  const own = ownCharacters([...wordsOf(9000, "aeïikmnort"), ...rare], "xx", []);
  expect(["ë", "ñ"].filter((letter) => own.includes(letter))).toEqual(["ë"]);
});

test("a dictionary with endless forms gets a length, and goals that are unblocked headwords", async () => {
  symlinkSync(path.resolve("node_modules"), inRoot("node_modules"));
  const endings = wordsOf(3000).map((ending) => `SFX L 0 ${ending} .`);
  writeFileSync(inRoot("a.aff"), `SET UTF-8\nSFX S Y 1\nSFX S 0 s .\nSFX L Y 3000\n${endings.join("\n")}\n`);
  writeFileSync(inRoot("no.txt"), "Shirt\n");
  const stems = [
    ...wordsOf(1100, "aehiksnort").map((stem) => `${stem}/L`),
    "hare/S",
    "shirt",
    "tosser",
    "skank",
  ];
  const language = await add("xx", "a.dic", `1104\n${stems.join("\n")}\n`, { blocked: inRoot("no.txt") });
  expect(language.settings).toMatchObject({ length: 5 });
  for (const word of ["hares", "shirt", "skank"]) {
    expect(readGuesses(language)).toContain(word);
    expect(goalsOf(language)).not.toContain(word);
  }
  expect(readFileSync(inRoot("locales/xx/NOTICE"), "utf8")).toContain("naughty-words");
});
