import { existsSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { jest } from "@jest/globals";
import fc from "fast-check";
import { InputError } from "@/catalog/input-error";
import { readLanguage } from "@/catalog/folder";
import { readStrings } from "@/catalog/strings";
import { readWordFile } from "@/catalog/word-files";
import { parseWordFile } from "@/lib/language/word-file";
import { inScratchRoot } from "@/test/scratch-root";
import { checkLanguage } from "../check/check";
import { addLanguage } from "./add";

const WORDS =
  "árbol barco barcos campo dedo fuego gato gatos hielo jardín llave mesa niño nube perro queso reloj sueño torre vaso".split(
    " ",
  );
const inRoot = inScratchRoot("en", "es");
let report;

beforeEach(() => {
  report = "";
  for (const stream of ["log", "error"])
    jest.spyOn(console, stream).mockImplementation((line) => (report += `${line}\n`));
});
afterEach(() => jest.restoreAllMocks());

function add(name, content, options = {}, code = "xx") {
  writeFileSync(inRoot(name), content);
  addLanguage(code, { words: inRoot(name), force: true, ...options });
  return Object.fromEntries(
    readdirSync(inRoot("locales", code)).map((file) => [
      file,
      readFileSync(inRoot("locales", code, file), "utf8"),
    ]),
  );
}

const lines = (each = (word) => word) => WORDS.map(each).join("\n");

test.each([
  ["capitals", "a.txt", lines().toUpperCase()],
  ["NFD", "a.txt", lines().normalize("NFD")],
  ["a byte-order mark, CRLF and blank rows", "a.txt", `\ufeff\r\n${WORDS.join(" \r\n\r\n")}`],
  ["UTF-16", "a.txt", Buffer.from(`\ufeff${lines()}`, "utf16le")],
  ["a header", "a.csv", `word\n${lines()}`],
  ["a title, and a header in the language", "a.csv", `Semana 12: palabras\n\nPalabra\n${lines()}`],
  ["a count column", "a.csv", `Lista,\n,\npalabra,veces\n${lines((word, index) => `"${word}",${index}`)}`],
  [
    "a missing count and a total",
    "a.csv",
    `word,count\n${lines((word, index) => `${word},${index || "n/a"}`)}\nTotal,190`,
  ],
  ["counts and no header", "a.txt", lines((word, index) => `${word} ${index}`)],
  [
    "semicolons, a rank and a class",
    "a.csv",
    `nr;palabra;clase\n${lines((word, index) => `${index};${word};nombre`)}`,
  ],
  ["tabs and a translation", "a.tsv", `English\tWord\n${lines((word) => `${word}ish\t${word}`)}`],
  ["numbering", "a.txt", lines((word, index) => `${index + 1}. ${word}`)],
  ["one line", "a.txt", WORDS.join(", ")],
  ["repeats and rubbish", "a.txt", `${lines()}\nperro\nR2-D2\ndos palabras\nx`],
])("a file with %s gives the same folder as the clean one", (_, name, content) => {
  expect(add(name, content)).toEqual(add("clean.txt", lines()));
});

test.each(["utf8", "latin1"])("so does a Hunspell dictionary in %s, without its names", (encoding) => {
  writeFileSync(
    inRoot("a.aff"),
    `SET ${encoding === "utf8" ? "UTF-8" : "ISO8859-1"}\nSFX S Y 1\nSFX S 0 s .\n`,
  );
  const stems = WORDS.filter((word) => !word.endsWith("os")).map((word) =>
    WORDS.includes(`${word}s`) ? `${word}/S` : word,
  );
  expect(add("a.dic", Buffer.from(`19\nMaría\n${stems.join("\n")}\n`, encoding))).toEqual(
    add("clean.txt", lines()),
  );
});

test.each([
  [
    "a legacy encoding",
    Buffer.from(lines(), "latin1"),
    /neither UTF-8 nor UTF-16.*--encoding/,
    { encoding: "windows-1252" },
  ],
  [
    "two columns of words",
    lines((word) => `${word}ish,${word}`),
    /columns 1 and 2 all hold words.*--column/,
    { column: "2" },
  ],
])("%s is ambiguous, and the message names the flag that settles it", (_, content, message, flag) => {
  expect(() => add("a.csv", content)).toThrow(message);
  expect(readdirSync(inRoot("locales"))).toEqual(["en", "es"]);
  expect(add("a.csv", content, flag)).toEqual(add("clean.txt", lines()));
});

test("the report says what was kept, and why the rest was not", () => {
  add("a.txt", `${lines()}\nperro\nR2-D2`);
  expect(report).toMatch(
    /kept 20 of 22 entries\n {2}dropped 1, not one word of letters only: "R2-D2"\n {2}dropped 1, a repeat: "perro"/,
  );
});

test("a class's list plays every word, accepts any guess, falls back to English, and only gets warnings", () => {
  expect(add("a.txt", lines())["goals.txt"].split("\n")).toEqual([...[...WORDS].sort(), ""]);
  const language = readLanguage("xx");
  expect(language.settings).toMatchObject({
    length: 5,
    otherLengths: [4, 6],
    direction: "ltr",
    keyboards: [{ rows: expect.arrayContaining(["z x c v b n m"]) }],
  });
  const { find } = parseWordFile(readWordFile(language, 5), language.letters);
  expect(["xxñxx", "xx3xx"].map((text) => find(language.letters.read(text))?.spelling)).toEqual([
    "xxñxx",
    undefined,
  ]);
  expect(readStrings("xx")["site.menu"]).toBe("Menu");
  expect(checkLanguage("xx").findings).toEqual([
    expect.objectContaining({ warning: true, message: expect.stringContaining("the list is short") }),
  ]);
});

test("a variety of a shipped language takes its letters and strings", () => {
  add("a.txt", lines(), {}, "es-class");
  expect([
    readLanguage("es-class").letters.read("árbol").keys[0],
    readStrings("es-class")["site.menu"],
  ]).toEqual(["a", "Menú"]);
});

test("a dictionary with goals of its own accepts only its words", () => {
  writeFileSync(inRoot("goals.txt"), "perro\ntorre\nzzyzx\n");
  const folder = add("a.txt", readFileSync("locales/es/guesses.txt"), { goals: inRoot("goals.txt") });
  expect([folder["goals.txt"], readLanguage("xx").settings.anyGuess]).toEqual([
    "perro\ntorre\nzzyzx\n",
    false,
  ]);
  expect(checkLanguage("xx").findings.filter(({ warning }) => !warning)).toEqual([]);
});

test.each([
  ["yi", "מאמע טאטע שבת ברויט וואסער", "rtl", "מאמע", 4],
  ["mr", "नमस्ते किताब सरकार पुस्तक", "ltr", "नमस्ते", 3],
])("%s gets its direction and its tiles", (code, words, direction, word, tiles) => {
  add("a.txt", words.replaceAll(" ", "\n"), {}, code);
  expect([readLanguage(code).settings.direction, readLanguage(code).letters.read(word).tiles.length]).toEqual(
    [direction, tiles],
  );
  expect(checkLanguage(code).findings.filter(({ warning }) => !warning)).toEqual([]);
});

test("it never overwrites unasked, and a failed run leaves the old folder", () => {
  const before = add("a.txt", lines());
  expect(() => add("a.txt", "other", { force: false })).toThrow(/locales\/xx exists. Add --force/);
  expect(() => add("a.txt", "123")).toThrow(/no word in it/);
  expect(readFileSync(inRoot("locales/xx/goals.txt"), "utf8")).toBe(before["goals.txt"]);
});

test("a bad code, a workbook and a file over 200 MB are refused", () => {
  expect(() => add("a.txt", lines(), {}, "../x")).toThrow(/not a language code/);
  expect(() => add("a.xlsx", "PK\x03\x04")).toThrow(/Save the words as CSV/);
  truncateSync(inRoot("a.txt"), 201 * 2 ** 20);
  expect(() => addLanguage("xx", { words: inRoot("a.txt") })).toThrow(/over 200 MB/);
  expect(existsSync(inRoot("locales/xx"))).toBe(false);
});

test("any file gives a folder that passes the check, or a clear refusal", () => {
  const text = fc.string({
    unit: fc.constantFrom(...'abcéİßאकि्\u0301\u200c1 ,;\t"\n\n\n'),
    maxLength: 120,
    size: "max",
  });
  fc.assert(
    fc.property(fc.oneof(text, text, fc.uint8Array()), (content) => {
      try {
        add("a.csv", content);
      } catch (error) {
        return void expect(error).toBeInstanceOf(InputError);
      }
      expect(checkLanguage("xx").findings.filter(({ warning }) => !warning)).toEqual([]);
    }),
    { numRuns: 60 },
  );
});
