import { readGoals, readGuesses, readLanguage } from "@/catalog/folder";
import { EMPTY_DRAFT, erase, settle, typeText } from "./draft";
import { readLetters } from "./letter-reader";

const lettersOf = (code) => readLanguage(code).letters;
const capitals = (code, word) => lettersOf(code).read(word).tiles.map(lettersOf(code).capital).join("");

/** The tiles after typing the text a key at a time, then Enter. */
function typed(code, text) {
  const draft = [...text].reduce((before, key) => typeText(before, key, 12, lettersOf(code)), EMPTY_DRAFT);
  return settle(draft, 12, lettersOf(code)).tiles.join(" ");
}

test("Turkish has two capital I's, and Greek capitals carry no accent", () => {
  expect([capitals("tr", "iı"), capitals("el", "λόγος"), capitals("el", "άέήίόύώ")]).toEqual([
    "İI",
    "ΛΟΓΟΣ",
    "ΑΕΗΙΟΥΩ",
  ]);
});

test.each([
  ["ko", ["과일", "과일".normalize("NFD"), "ㄱㅗㅏㅇㅣㄹ", "ㄱㅘㅇㅣㄹ"], "ㄱ ㅗ ㅏ ㅇ ㅣ ㄹ"],
  ["ja", ["がっこう", "ガッコウ", "ｶﾞｯｺｳ", "gakkou", "GAKKOU"], "が っ こ う"],
  ["ja", ["しんかんせん", "shinkansen", "sinnkannsenn"], "し ん か ん せ ん"],
  ["ar", ["كِتَـــاب"], "ك ت ا ب"],
  ["lo", ["ນ\u0ec9\u0eb3ໜັກ", "ນ\u0ecd\u0ec9າຫນັກ", "ນ\u0ec9\u0ecdາໜັກ", "ນ\u0eb3\u0ec9ໜັກ"], "ນ້ຳ ຫ ນັ ກ"],
  ["lo", ["ແຫຼມ", "ເເຫລມ"], "ແ ຫ ລ ມ"],
  ["th", ["แนะนำ", "เเนะนำ"], "แ น ะ นำ"],
  ["hu", ["szoba"], "sz o b a"],
])("%s: %j all give the same tiles, typed or pasted", (code, texts, tiles) => {
  for (const text of texts)
    expect([typed(code, text), lettersOf(code).read(text).tiles.join(" ")]).toEqual([tiles, tiles]);
});

test("Backspace takes pending romaji first", () => {
  const draft = typeText(EMPTY_DRAFT, "kash", 5, lettersOf("ja"));
  expect([draft, erase(draft)]).toMatchObject([
    { tiles: ["か"], pending: "sh" },
    { tiles: ["か"], pending: "s" },
  ]);
});

test.each([
  ["hu", "s", false, [], "s"],
  ["hu", "s", true, ["s"], ""],
  ["hu", "sz", false, ["sz"], ""],
  ["hu", "sa", false, ["s", "a"], ""],
  ["ja", "k", false, [], "k"],
  ["en", "S", false, ["s"], ""],
])("in %s Wordguess, %j (final: %s) plays %j and holds %j", (code, text, isFinal, settled, held) => {
  expect(readLetters(text, isFinal, lettersOf(code))).toEqual({ settled, held });
});

test("no Hungarian goal has a doubled or an apparent digraph", () => {
  const goals = readGoals(readLanguage("hu")).all.map(({ spelling }) => spelling);
  expect(goals.filter((goal) => /ssz|zzs|ccs|ggy|lly|nny|tty|zság|zség|cság|cség/.test(goal))).toEqual([]);
});

test.each([
  ["en", "david https didnt"],
  ["es", "pablo world xviii"],
  ["de", "Klaus music"],
  ["fr", "david world"],
  ["ru", "путин"],
])("%s does not accept a frequency list's %s", (code, junk) => {
  const guesses = new Set(readGuesses(readLanguage(code)).map((word) => word.toLowerCase()));
  expect(junk.split(" ").filter((word) => guesses.has(word.toLowerCase()))).toEqual([]);
});
