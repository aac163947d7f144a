import { existsSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { InputError } from "@/catalog/input-error";
import { readLanguage } from "@/catalog/folder";
import { readStrings, translator } from "@/catalog/strings";
import { readWordFile } from "@/catalog/word-files";
import { parseWordFile } from "@/lib/language/word-file";
import { wordherd } from "@/test/command";
import { captureConsole } from "@/test/console";
import { inScratchRoot } from "@/test/scratch-root";
import { checkLanguage } from "../check/check";
import { addLanguage } from "./add";

const WORDS =
  "árbol barco barcos campo dedo fuego gato gatos hielo jardín llave mesa niño nube perro queso reloj sueño torre vaso".split(
    " ",
  );
const inRoot = inScratchRoot("en", "es");
const report = captureConsole();

async function add(name, content, options = {}, code = "xx") {
  writeFileSync(inRoot(name), content);
  await addLanguage(code, { words: inRoot(name), force: true, ...options });
  return Object.fromEntries(
    readdirSync(inRoot("locales", code))
      .filter((file) => file !== "meanings")
      .map((file) => [file, readFileSync(inRoot("locales", code, file), "utf8")]),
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
  ...["- ", "* ", "•", "•\t", "- [ ] ", "a) "].map((marker) => [
    `"${marker}" before each word`,
    "a.txt",
    lines((word) => marker + word),
  ]),
  ...["1) ", "(1) ", "1.", "1: ", "1 - "].map((marker) => [
    `numbers like "${marker}"`,
    "a.txt",
    lines((word, index) => marker.replace("1", index + 1) + word),
  ]),
  ["one line", "a.txt", WORDS.join(", ")],
  ["repeats and rubbish", "a.txt", `${lines()}\nperro\nR2-D2\ndos palabras\nx`],
])("a file with %s gives the same folder as the clean one", async (_, name, content) => {
  expect(await add(name, content)).toEqual(await add("clean.txt", lines()));
});

test.each(["utf8", "latin1"])(
  "a Hunspell dictionary in %s gives its forms as guesses, its headwords as goals, and no name",
  async (encoding) => {
    writeFileSync(
      inRoot("a.aff"),
      `SET ${encoding === "utf8" ? "UTF-8" : "ISO8859-1"}\nSFX S Y 1\nSFX S 0 s .\n`,
    );
    const stems = WORDS.filter((word) => !word.endsWith("os")).map((word) =>
      WORDS.includes(`${word}s`) ? `${word}/S` : word,
    );
    const folder = await add("a.dic", Buffer.from(`19\nMaría\n${stems.join("\n")}\n`, encoding));
    expect(folder["guesses.txt"]).toBe((await add("clean.txt", lines()))["guesses.txt"]);
    expect(goalsOf(folder)).toEqual(WORDS.filter((word) => !word.endsWith("os")).sort());
  },
);

test.each([
  [
    "a legacy encoding",
    Buffer.from(lines(), "latin1"),
    /not utf-8.*--encoding/,
    { encoding: "windows-1252" },
  ],
  [
    "UTF-16 without its mark",
    Buffer.from(lines(), "utf16le"),
    /--encoding.*utf-16le/,
    { encoding: "utf-16le" },
  ],
  [
    "two columns of words",
    lines((word) => `${word}ish,${word}`),
    /columns 1 and 2 all hold words.*--column/,
    { column: "2" },
  ],
])("%s is ambiguous, and the message names the flag that resolves it", async (_, content, message, flag) => {
  await expect(add("a.csv", content)).rejects.toThrow(message);
  expect(readdirSync(inRoot("locales"))).toEqual(["en", "es"]);
  expect(await add("a.csv", content, flag)).toEqual(await add("clean.txt", lines()));
});

test("the report says what was kept, and why the rest was not", async () => {
  await add("a.txt", `${lines()}\nperro\nR2-D2`);
  expect(report()).toMatch(
    /kept 20 of 22 entries\n {2}dropped 1, not one word of letters only: "R2-D2"\n {2}dropped 1, a repeat: "perro"/,
  );
});

test("a class's list plays every word, accepts any guess, falls back to English, and only gets warnings", async () => {
  expect((await add("a.txt", lines()))["goals.txt"].split("\n")).toEqual([...[...WORDS].sort(), ""]);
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

test("a variety of a shipped language takes its letters and strings", async () => {
  await add("a.txt", lines(), {}, "es-class");
  expect([
    readLanguage("es-class").letters.read("árbol").keys[0],
    readStrings("es-class")["site.menu"],
  ]).toEqual(["a", "Menú"]);
});

test("a dictionary with goals of its own accepts only its words", async () => {
  writeFileSync(inRoot("goals.txt"), "perro\ntorre\nzzyzx\n");
  const folder = await add("a.txt", readFileSync("locales/es/guesses.txt"), { goals: inRoot("goals.txt") });
  expect([folder["goals.txt"], readLanguage("xx").settings.anyGuess]).toEqual([
    "perro\ntorre\nzzyzx\n",
    false,
  ]);
  expect(checkLanguage("xx").findings.filter(({ warning }) => !warning)).toEqual([]);
});

test.each([
  ["yi", "מאמע טאטע שבת ברויט וואסער", "rtl", "מאמע", 4],
  ["mr", "नमस्ते किताब सरकार पुस्तक", "ltr", "नमस्ते", 3],
])("%s gets its direction and its tiles", async (code, words, direction, word, tiles) => {
  await add("a.txt", words.replaceAll(" ", "\n"), {}, code);
  expect([readLanguage(code).settings.direction, readLanguage(code).letters.read(word).tiles.length]).toEqual(
    [direction, tiles],
  );
  expect(checkLanguage(code).findings.filter(({ warning }) => !warning)).toEqual([]);
});

test("it never overwrites unasked, and a failed run leaves the old folder", async () => {
  const before = await add("a.txt", lines());
  await expect(add("a.txt", "other", { force: false })).rejects.toThrow(/locales\/xx exists. Add --force/);
  await expect(add("a.txt", "123")).rejects.toThrow(/no word in it/);
  expect(readFileSync(inRoot("locales/xx/goals.txt"), "utf8")).toBe(before["goals.txt"]);
});

test("a bad code, a workbook and a file over 50 MB are refused", async () => {
  await expect(add("a.txt", lines(), {}, "../x")).rejects.toThrow(/not a language code/);
  await expect(add("a.xlsx", "PK\x03\x04")).rejects.toThrow(/Save the words as CSV/);
  truncateSync(inRoot("a.txt"), 51 * 2 ** 20);
  await expect(addLanguage("xx", { words: inRoot("a.txt") })).rejects.toThrow(/over 50 MB/);
  expect(existsSync(inRoot("locales/xx"))).toBe(false);
});

test("any file gives a folder that passes the check, or a clear refusal", async () => {
  const text = fc.string({
    unit: fc.constantFrom(...'abcéİßאकि्\u0301\u200c1 ,;\t"\n\n\n'),
    maxLength: 120,
    size: "max",
  });
  await fc.assert(
    fc.asyncProperty(fc.oneof(text, text, fc.uint8Array()), async (content) => {
      try {
        await add("a.csv", content);
      } catch (error) {
        return void expect(error).toBeInstanceOf(InputError);
      }
      expect(checkLanguage("xx").findings.filter(({ warning }) => !warning)).toEqual([]);
    }),
    { numRuns: 60 },
  );
});

const goalsOf = (folder) => folder["goals.txt"].trim().split("\n");

test("windows-1252 keeps the letters that Latin-1 lacks", async () => {
  const bytes = Buffer.from("n\x9cuds\n\x8aunka\nf\xeates", "latin1");
  expect(goalsOf(await add("a.txt", bytes, { encoding: "windows-1252" }))).toEqual([
    "fêtes",
    "nœuds",
    "šunka",
  ]);
});

test("the goals have an encoding of their own", async () => {
  const legacy = Buffer.from("fêtes\nécran\n", "latin1");
  const options = { encoding: "windows-1252", goals: inRoot("goals.txt") };
  writeFileSync(options.goals, "fêtes\nécran\n");
  expect(goalsOf(await add("a.txt", legacy, options))).toEqual(["fêtes", "écran"]);
  writeFileSync(options.goals, legacy);
  await expect(add("a.txt", legacy, options)).rejects.toThrow(
    /goals.txt: the text is not utf-8.*--goals-encoding/,
  );
  expect(goalsOf(await add("a.txt", legacy, { ...options, goalsEncoding: "latin1" }))).toEqual([
    "fêtes",
    "écran",
  ]);
});

test.each([
  [Buffer.from("niño\nsueño\n", "latin1"), "--blocked-encoding", { blockedEncoding: "latin1" }],
  ["mesa,niño\nvaso,sueño\n", "--blocked-column", { blockedColumn: "2" }],
])("an ambiguous block list names a flag of its own (%#)", async (content, name, flag) => {
  const blocked = inRoot("no.csv");
  writeFileSync(blocked, content);
  await expect(add("a.txt", lines(), { blocked })).rejects.toThrow(name);
  const goals = goalsOf(await add("a.txt", lines(), { blocked, ...flag }));
  expect(WORDS.filter((word) => !goals.includes(word))).toEqual(["niño", "sueño"]);
});

test.each([
  ["guess river stone", "guess river stone"],
  ["Answer Pencil Window", "answer pencil window"],
  ["goal cat river banana", "banana cat goal river"],
  ["Apple Goal River Term Stone Word Cat Dog", "apple cat dog goal river stone term word"],
  ["answer river stone", "river stone"],
  ["Guess river stone", "river stone"],
])("the list %j has the words %j", async (list, words) => {
  expect(goalsOf(await add("a.txt", list.replaceAll(" ", "\n")))).toEqual(words.split(" "));
});

test("a quote that would swallow the rest of the file is named by its line", async () => {
  await expect(add("a.csv", `uno\r\n\r\n"dos\n${lines()}`)).rejects.toThrow(
    /line 3: a quotation mark is not closed/,
  );
});

test("too many entries or goals are refused before they fill the memory", async () => {
  const refusal = (content) => {
    writeFileSync(inRoot("a.txt"), content);
    const env = { NODE_OPTIONS: "--max-old-space-size=1024" };
    return wordherd(["language", "add", "xx", "--words", inRoot("a.txt")], "", env).error;
  };
  expect(refusal("ab\n".repeat(3_000_001))).toMatch(/over 3 million entries/);
  const spell = (number) =>
    [...number.toString(26)].map((digit) => String.fromCharCode(97 + parseInt(digit, 26))).join("");
  const many = Array.from({ length: 200_001 }, (_, index) => spell(26 ** 4 + index));
  expect(refusal(many.join("\n"))).toMatch(/over 200,000 words would be goals/);
});

test("the report spells out control characters", async () => {
  await add("a.txt", `${lines()}\nbad\x9b2J`);
  expect(report()).toContain("bad\\u009b2J");
});

test.each(["en-club", "en-kids", "es-team"])("%s has labels, not keys", async (code) => {
  await add("a.txt", lines(), {}, code);
  expect(translator(code)("site.menu")).toMatch(/^Men[uú]$/);
});

test("--force keeps strings and definitions, also the English ones that others fall back on", async () => {
  const definitions = readFileSync(inRoot("locales/en/definitions.tsv"), "utf8");
  const before = JSON.parse(readFileSync(inRoot("locales/en/ui.json"), "utf8"));
  const folder = await add("a.txt", lines(), {}, "en");
  expect(folder["definitions.tsv"]).toBe(definitions);
  const after = JSON.parse(folder["ui.json"]);
  expect({ ...after, example: before.example }).toEqual(before);
  expect(WORDS).not.toContain(after.example.answer);
});

test("--force keeps a variety's own strings and example", async () => {
  await add("a.txt", lines(), {}, "es-class");
  const example = { answer: "perra", guess: "calle" };
  writeFileSync(inRoot("locales/es-class/ui.json"), JSON.stringify({ site: { menu: "Carta" }, example }));
  expect(JSON.parse((await add("a.txt", lines(), {}, "es-class"))["ui.json"])).toMatchObject({
    site: { menu: "Carta" },
    example,
  });
});

test.each(["word\n", "word,count\r\n,\r\n", "Palabra", "nr;palabra;clase\n", "Words of week 12\nword\n"])(
  "a CSV of only the header %j is refused",
  async (content) => {
    await expect(add("a.csv", content)).rejects.toThrow(/only a header.*--skip 0/);
    expect(existsSync(inRoot("locales/xx"))).toBe(false);
  },
);

test("--skip 0 keeps a list of one word", async () => {
  expect((await add("a.csv", "queso", { skip: "0" }))["goals.txt"]).toBe("queso\n");
});

test.each(["en-class", "xx"])(
  "%s, a class's 14 words, has no goal as its example and passes the check",
  async (code) => {
    const words = "apple beach chair dance eagle field grape house juice knife lemon mouse night ocean".split(
      " ",
    );
    const { example } = JSON.parse((await add("a.txt", words.join("\n"), {}, code))["ui.json"]);
    for (const word of [example.answer, example.guess]) {
      expect(word).toHaveLength(5);
      expect(words).not.toContain(word);
    }
    const errors = () => checkLanguage(code).findings.filter(({ warning }) => !warning);
    expect(errors()).toEqual([]);

    const settings = inRoot("locales", code, "language.json");
    writeFileSync(
      settings,
      JSON.stringify({ ...JSON.parse(readFileSync(settings, "utf8")), anyGuess: false }),
    );
    expect(errors()).toEqual([]);

    // An example made of goals is replaced by --force.
    const ui = inRoot("locales", code, "ui.json");
    writeFileSync(ui, JSON.stringify({ example: { answer: "apple", guess: "lemon" } }));
    expect(JSON.parse((await add("a.txt", words.join("\n"), {}, code))["ui.json"]).example).toEqual(example);
  },
);
