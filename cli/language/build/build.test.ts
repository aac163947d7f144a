import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { jest } from "@jest/globals";
import { InputError } from "@/catalog/input-error";
import { scratchFolder } from "@/test/scratch-folder";
import { buildLanguage } from "./build";

const HUNSPELL = { format: "hunspell", path: "data/xx" };
const COUNTS = { path: "data/counts.txt", match: "^(?<count>\\d+) (?<word>\\S+)$" };
const LIST = { format: "list", path: "data/words.txt" };

const environment = { ...process.env };
let root: string;
let progress: string;

function put(file: string, text: string | Buffer): void {
  mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
  writeFileSync(path.join(root, file), text, { mode: 0o755 });
}

function lines(file: string): string[] {
  return readFileSync(path.join(root, "locales/xx", file), "utf8")
    .split("\n")
    .slice(0, -1);
}

function build(sources: unknown): Promise<void> {
  const alphabet = [..."abcdefghijklmnopqrstuvwxyz"].join(" ");
  const settings = {
    name: "Test",
    englishName: "Test",
    direction: "ltr",
    letters: { alphabet, fold: { e: "é" } },
    keyboards: [{ name: "ABC", rows: [alphabet] }],
    length: 4,
    tries: { mastermind: 10, colors: 6, wordguess: 8 },
    sources,
  };
  put("locales/xx/language.json", JSON.stringify(settings));
  return buildLanguage("xx");
}

/** Puts a Node script on PATH. It gets its standard input as `input`. */
function fakeProgram(name: string, script: string): void {
  put(
    `bin/${name}`,
    `#!${process.execPath}\nconst input = require("fs").readFileSync(0, "utf8");\n${script}`,
  );
}

function fakeWordfreq(zipf: Record<string, number>): void {
  fakeProgram(
    "python3",
    `const zipf = ${JSON.stringify(zipf)};
    console.log(JSON.stringify(input ? JSON.parse(input).map((word) => zipf[word] ?? 0) : Object.keys(zipf)))`,
  );
}

beforeEach(() => {
  root = scratchFolder();
  Object.assign(process.env, {
    WORDHERD_ROOT: root,
    WORDHERD_PYTHON: "",
    WORDHERD_VOIKKO_PYTHON: "",
    PATH: path.join(root, "bin"),
  });
  put("next.config.js", "");
  put("data/xx.aff", "SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n");
  put("data/xx.dic", "8\ncat/S\ndog/S\nwolf/S\nbear\nTom/S\nNASA\nHut/S\nit's\n");
  progress = "";
  jest.spyOn(process.stderr, "write").mockImplementation((text) => Boolean((progress += String(text))));
});

afterEach(() => {
  jest.restoreAllMocks();
  process.env = { ...environment };
});

test("guesses are the sorted forms without names, and candidates the headwords by frequency", async () => {
  fakeWordfreq({ wolf: 4.5, bear: 3 });
  await build({ dictionaries: [HUNSPELL], wordfreq: "xx" });
  expect(lines("guesses.txt")).toEqual(["bear", "cats", "dogs", "wolf"]);
  expect(lines("candidates.txt")).toEqual(["wolf\t4.50", "bear\t3.00"]);
  expect(progress).toContain("xx: wrote 4 guesses, 2 candidates");
});

test("coverage counts the frequent words of the length, less the excluded ones, and lists those missing", async () => {
  fakeWordfreq({ the: 7, wolf: 4.5, anna: 4, lynx: 3 });
  put("locales/xx/excluded.txt", "anna\n");
  await build({ dictionaries: [HUNSPELL], wordfreq: "xx" });
  expect(lines("coverage.txt")).toEqual(["1/2", "lynx"]);
});

test("attested forms are the headwords and the forms in the frequency list", async () => {
  fakeWordfreq({ dogs: 4 });
  await build({ dictionaries: [{ ...HUNSPELL, forms: "attested" }], wordfreq: "xx" });
  expect(lines("guesses.txt")).toEqual(["bear", "dogs", "wolf"]);
});

test("a capitalized headword counts when a list gives it as a noun", async () => {
  put("data/words.txt", "Hut {m}\nTom {m} [name]\nNASA {f}\n");
  const commonNouns = { ...LIST, match: "^\\w+(?= \\{)", skipLines: "\\[name\\]" };
  await build({ dictionaries: [HUNSPELL], commonNouns });
  expect(lines("guesses.txt")).toEqual(["bear", "cats", "dogs", "Huts", "wolf"]);
});

test("reads the chosen lists of a folder in their encoding", async () => {
  put("data/lists/words.10", Buffer.from("café\t12\r\n\r\nlion\r\n", "latin1"));
  put("data/lists/names.10", "anna\n");
  await build({
    dictionaries: [{ format: "list", path: "data/lists", files: "^words", encoding: "latin1" }],
  });
  expect(lines("guesses.txt")).toEqual(["café", "lion"]);
});

test("reads aspell's stems and their forms", async () => {
  fakeProgram(
    "aspell",
    `console.log(process.argv.includes("dump") ? "owl/S\\nhare" : input.replace("/S", " owls"))`,
  );
  await build({ dictionaries: [{ format: "aspell", name: "xx" }] });
  expect(lines("guesses.txt")).toEqual(["hare", "owls"]);
  expect(lines("candidates.txt")).toEqual(["hare"]);
});

test("a file of counts ranks the candidates, attests forms and measures coverage", async () => {
  put("data/counts.txt", "words:\n1 bear\n4 Wolf\n6 wolf\n9 dogs\n80 lynx\n0 cats\n");
  await build({ dictionaries: [{ ...HUNSPELL, forms: "attested" }], counts: COUNTS });
  expect(lines("guesses.txt")).toEqual(["bear", "dogs", "wolf"]);
  expect(lines("candidates.txt")).toEqual(["wolf\t8.00", "bear\t7.00"]);
  expect(lines("coverage.txt")).toEqual(["3/4", "lynx"]);
});

test("coverage transliterates the frequent words, longest sequence first", async () => {
  fakeWordfreq({ ууolf: 5, lуnx: 4 });
  await build({ dictionaries: [HUNSPELL], wordfreq: "xx", transliterate: { у: "y", уу: "w" } });
  expect(lines("coverage.txt")).toEqual(["1/2", "lynx"]);
});

test("Voikko checks the frequent words of the length, and gives their headwords", async () => {
  put("data/counts.txt", "5 talo\n4 suon\n3 anna\n2 xyzw\n1 talossa\n");
  fakeProgram(
    "python3",
    `const bases = { talo: "talo", suon: "suo", anna: "Anna" };
    const known = JSON.parse(input).filter((word) => word in bases);
    console.log(JSON.stringify(known.map((word) => ({ word, headword: bases[word] }))))`,
  );
  await build({ dictionaries: [{ format: "voikko", name: "xx" }], counts: COUNTS });
  expect(lines("guesses.txt")).toEqual(["suon", "talo"]);
  expect(lines("candidates.txt")).toEqual([expect.stringMatching(/^talo\t/)]);
});

test("only the words of a list's headword lines are candidates", async () => {
  put("data/words.txt", "lion\tcommon\npard\trare\n");
  await build({ dictionaries: [{ ...LIST, headwordLines: "common" }] });
  expect(lines("guesses.txt")).toEqual(["lion", "pard"]);
  expect(lines("candidates.txt")).toEqual(["lion"]);
});

test("a list's inflections make guesses from the words with their line and ending", async () => {
  put("data/words.txt", "make\tverb\nlake\tnoun\nwalk\tverb\n");
  await build({
    dictionaries: [{ ...LIST, inflections: [{ lines: "verb", strip: "ke", add: "de kes ze" }] }],
  });
  expect(lines("guesses.txt")).toEqual(["lake", "made", "make", "maze", "walk"]);
  expect(lines("candidates.txt")).toEqual(["lake", "make", "walk"]);
});

test("adds extra words, and drops excluded and rejected ones", async () => {
  put("locales/xx/extra.txt", "lynx\n");
  put("locales/xx/excluded.txt", "cat\n");
  await build({ dictionaries: [HUNSPELL], reject: "lf$" });
  expect(lines("guesses.txt")).toEqual(["bear", "dogs", "lynx"]);
});

test("keeps and extends the block list, whose words stay guesses", async () => {
  put("locales/xx/blocked.txt", "darn\n");
  put("node_modules/naughty-words/xx.json", '["Wölf", "Béar", "wolf", "too long"]');
  put("node_modules/cuss/package.json", '{ "type": "module" }');
  put("node_modules/cuss/xx.js", "export const cuss = { heck: 2, blue: 0 };");
  const blockLists = ["naughty-words", "cuss"].map((name) => ({ package: name, list: "xx" }));
  await build({ dictionaries: [HUNSPELL], blockLists, harmless: "wolf" });
  expect(lines("blocked.txt")).toEqual(["béar", "darn", "heck"]);
  expect(lines("candidates.txt")).toEqual(["wolf"]);
  expect(lines("guesses.txt")).toContain("bear");
});

test("leaves the goals alone, and names those that are no guesses", async () => {
  put("locales/xx/goals.txt", "wolf\nlynx\tadded 2027-01-01\n");
  await build({ dictionaries: [HUNSPELL] });
  expect(lines("goals.txt")).toEqual(["wolf", "lynx\tadded 2027-01-01"]);
  expect(progress).toContain("extra.txt: lynx\n");
});

test.each<[string, unknown]>([
  ["sources: is missing", undefined],
  [
    "apt-get install hunspell-yy",
    { dictionaries: [{ ...HUNSPELL, path: "yy", package: "debian:hunspell-yy" }] },
  ],
  ["npm install --no-save words-yy", { dictionaries: [{ ...LIST, package: "npm:words-yy" }] }],
  [
    "apt-get install aspell-yy",
    { dictionaries: [{ format: "aspell", name: "yy", package: "debian:aspell-yy" }] },
  ],
  ["pip install wordfreq", { dictionaries: [HUNSPELL], wordfreq: "xx" }],
  ["npm install", { dictionaries: [HUNSPELL], blockLists: [{ package: "cuss", list: "yy" }] }],
  ["sources.wordfreq", { dictionaries: [{ ...HUNSPELL, forms: "attested" }] }],
  ["sources.wordfreq: voikko's xx needs it", { dictionaries: [{ format: "voikko", name: "xx" }] }],
  ["not both", { dictionaries: [HUNSPELL], wordfreq: "xx", counts: COUNTS }],
  ["must have the groups", { dictionaries: [HUNSPELL], counts: { ...COUNTS, match: "\\d+" } }],
  ["has no word with a count", { dictionaries: [HUNSPELL], counts: { ...COUNTS, path: "data/xx.dic" } }],
  ["sources.reject: must be a regular expression", { dictionaries: [HUNSPELL], reject: "(" }],
  ["has no file that matches", { dictionaries: [{ format: "list", path: "data", files: "^yy" }] }],
  ["has no word that fits", { dictionaries: [{ format: "list", path: "data/xx.aff" }] }],
])("fails with %j, and changes nothing", async (message, sources) => {
  put("locales/xx/guesses.txt", "kept\n");
  const failure = build(sources);
  await expect(failure).rejects.toThrow(InputError);
  await expect(failure).rejects.toThrow(message);
  expect(readdirSync(path.join(root, "locales/xx")).sort()).toEqual(["guesses.txt", "language.json"]);
  expect(lines("guesses.txt")).toEqual(["kept"]);
});

test("refuses an extra word that cannot be played", async () => {
  put("locales/xx/extra.txt", "giraffe\n");
  await expect(build({ dictionaries: [HUNSPELL] })).rejects.toThrow('extra.txt: "giraffe"');
});

test("refuses outside a checkout", async () => {
  rmSync(path.join(root, "next.config.js"));
  await expect(build({ dictionaries: [HUNSPELL] })).rejects.toThrow("in a clone");
});
