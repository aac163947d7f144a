import { readGuesses, readLanguage } from "@/catalog/folder";
import { readSample } from "@/catalog/sample";
import { MEANING_OF } from "../games/input";
import { makeWordFile, parseWordFile } from "../language/word-file";
import { EMPTY_DRAFT, pick } from "./draft";
import { entries } from "./letters";

const language = readLanguage("am");
const { letters } = language;
const sample = readSample(language).map(({ spelling }) => spelling);

const tap = (draft, text) => MEANING_OF.word({ text, via: "tap" }, draft, 4, letters).draft;
const formKeys = (draft) => entries(letters.method.formKeys(draft));
const offered = (draft) => formKeys(draft).map((key) => key.at(-1));

function choose(draft, form) {
  const key = formKeys(draft).find((one) => one.endsWith(form));
  return key && tap(draft, key);
}

/** The letter's key, then its form, by way of another series if need be. */
function tapTile(draft, tile) {
  const bare = tap(draft, letters.read(tile).keys[0]);
  const rows = [bare, ...offered(bare).map((form) => choose(bare, form))];
  return rows.map((row) => choose(row, tile)).find(Boolean);
}

function lexicon(guesses, goals = [], blocked = []) {
  const listed = goals.map((spelling) => ({ spelling }));
  return parseWordFile(makeWordFile(guesses, listed, letters, { blocked }), letters);
}

test("every everyday word can be spelled on the screen's keys", () => {
  for (const word of sample) expect([...word].reduce(tapTile, EMPTY_DRAFT).tiles.join("")).toBe(word);
});

test("the row offers the forms of the last or the picked tile, and fits the keyboard's width", () => {
  expect(offered(EMPTY_DRAFT)).toEqual([]);
  const draft = tap(tap(EMPTY_DRAFT, "ሰ"), "ለ");
  expect(offered(draft).join("")).toBe("ለሉሊላሌልሎሏ");
  expect(offered(pick(draft, 0, 4)).join("")).toBe("ሰሱሲሳሴስሶሷሠ");
  expect(choose(pick(draft, 0, 4), "ሲ").tiles).toEqual(["ሲ", "ለ"]);
  for (const key of letters.alphabet) expect(offered(tap(EMPTY_DRAFT, key)).length).toBeLessThanOrEqual(10);
});

test("a form of another letter changes nothing", () => {
  const [stale] = formKeys(tap(EMPTY_DRAFT, "ለ"));
  expect(tap(tap(EMPTY_DRAFT, "ሰ"), stale).tiles).toEqual(["ሰ"]);
  expect(tap(EMPTY_DRAFT, stale).tiles).toEqual([]);
});

test.each([
  ["በተሰበ", "ቤተሰብ"],
  ["ቢተሰብ", "ቤተሰብ"],
  ["በተሰቡ", "ቤተሰቡ"],
  ["ቤተሰቧ", "ቤተሰቧ"],
  ["በተሰቧ", "ቤተሰብ"],
])(
  "%s is played as %s: the nearest word, a goal first, and a blocked one only if spelled",
  (typed, played) => {
    const { find } = lexicon(["ቤተሰቡ", "ቤተሰቧ"], ["ቤተሰብ"], ["ቤተሰቧ"]);
    expect(find(letters.read(typed)).spelling).toBe(played);
  },
);

test("an everyday word typed in first forms is shown as a listed word", () => {
  const guesses = readGuesses(language);
  const [{ find }, listed] = [lexicon(guesses), new Set(guesses)];
  const shown = sample.flatMap(
    (word) => find(letters.read(letters.read(word).keys.join("")))?.spelling ?? [],
  );
  expect(shown.length).toBeGreaterThan(100);
  expect(shown.filter((word) => !listed.has(word))).toEqual([]);
});
