import fc from "fast-check";
import { readGoals, readGuesses, readLanguage } from "@/catalog/folder";
import { makeWordFile, parseWordFile } from "../language/word-file";
import { packOf, wordsIn } from "@/test/packs";
import { makeChallengeCode, findChallenge } from "../puzzle/challenge";
import { MEANING_OF, type Input } from "../games/input";
import { EMPTY_DRAFT, type Draft } from "./draft";
import { readLetters } from "./letter-reader";
import { createLetters } from "./letters";

const language = readLanguage("zh");
const letters = createLetters("zh", language.settings.letters);
const goals = readGoals(language).daily.map(({ spelling }) => spelling);
const SNAKE = "画蛇添足(huà-shé-tiān-zú)";

const keys = (text: string): Input[] => [...text].map((key) => ({ text: key, via: "key" }));
const taps = (text: string): Input[] => text.split(" ").map((key) => ({ text: key, via: "tap" }));

function row(...inputs: Input[]): string {
  const { tiles } = inputs.reduce((draft: Draft, input) => {
    const meaning = MEANING_OF.word(input, draft, 8, letters);
    return "draft" in meaning ? meaning.draft : draft;
  }, EMPTY_DRAFT);
  return tiles.map((tile) => tile || "_").join(" ");
}

test.each([
  [SNAKE, "h ua sh e t ian z u"],
  ["HuàShé tiānzú", "h ua sh e t ian z u"],
  ["hua4she2tian1zu2", "h ua sh e t ian z u"],
  ["tuoyingerchu", "t uo y ing ∅ er ch u"],
  ["zuolibuan", "z uo l i b u ∅ an"],
  ["fangan", "f an g an"],
  ["fang'an", "f ang ∅ an"],
  ["hua'she", "h ua sh e"],
  ["lvlüelvejv", "l ü l ue l ue j u"],
  ["ang", "ang"],
])("%s is read as %s", (text, tiles) => {
  expect(letters.read(text).tiles.join(" ")).toBe(tiles);
});

test("a goal typed with apostrophes, tapped or pasted gives its tiles, which read back as they are", () => {
  fc.assert(
    fc.property(fc.constantFrom(...goals), (goal) => {
      const { tiles } = letters.read(goal);
      const pinyin = tiles.join("").replaceAll("∅", "'").replaceAll("ü", "v");
      const tapped = taps(tiles.filter((tile) => tile !== "∅").join(" "));
      for (const inputs of [keys(pinyin), tapped, [{ text: goal }], [{ text: pinyin, via: "field" }]])
        expect(row(...inputs)).toBe(tiles.join(" "));
      expect(letters.read(tiles.join("")).tiles).toEqual(tiles);
    }),
  );
});

test.each<[string, Input[], string]>([
  ["a later key moves a boundary", keys("yingeren"), "y in g e r en"],
  ["a space ends a syllable", keys("xi an"), "x i ∅ an"],
  ["initials alone leave blanks", keys("hst"), "h _ s _ t"],
  ["a full row takes no more", keys("yixinyiyibu"), "y i x in y i y i"],
  ["a tap never joins the tile before it", taps("h a n"), "h a n"],
  ["Backspace takes back a key", [...keys("huang"), "Backspace"], "h uan"],
  ["Backspace takes back a tap", [...taps("h uang"), "Backspace"], "h"],
  ["a picked final is retyped", [...keys("huashe"), { pick: 1 }, ...keys("ao")], "h ao sh e"],
  ["a blank is filled last", keys("yi_inyiyix"), "y i x in y i y i"],
  ["characters come in pieces", [{ text: "画蛇" }, { text: "添足" }, "Backspace"], "画 · 蛇 · 添 ·"],
  ["a second paste changes nothing", [{ text: SNAKE }, { text: SNAKE }], "h ua sh e t ian z u"],
  ["another script is refused", [{ text: "да" }], ""],
])("%s", (_, inputs, tiles) => {
  expect(row(...inputs)).toBe(tiles);
});

test("characters are found in the word list, and of words that sound alike pinyin finds the goal", () => {
  const [goal, twin] = ["权力机关(quán-lì-jī-guān)", "权利机关(quán-lì-jī-guān)"];
  const list = parseWordFile(makeWordFile([twin, SNAKE], [{ spelling: goal }], letters), letters);
  const found = ["画·蛇·添·足·", "权利机关", "quanlijiguan", "画蛇添手"].map(
    (text) => list?.find(letters.read(text))?.spelling,
  );
  expect(found).toEqual([SNAKE, twin, goal, undefined]);
});

test("every goal's characters lead to its own reading", () => {
  const keysOf = (text: string): string => language.letters.read(text).keys.join();
  expect(goals.filter((goal) => keysOf(goal.slice(0, 4)) !== keysOf(goal))).toEqual([]);
});

test.each([
  ["畫蛇添足", "画蛇添足"],
  ["千鈞一髮", "千钧一发"],
  ["一乾二淨", "一干二净"],
  ["扭轉乾坤", "扭转乾坤"],
])("%s, in traditional characters, is found as %s", (traditional, simplified) => {
  expect(language.letters.read(traditional).spelling).toContain(`${simplified}(`);
  expect(row({ text: traditional })).toBe(row({ text: simplified }));
});

test("no listed word is changed by the rewriting of traditional characters", () => {
  const written = readGuesses(language).map((guess) => guess.slice(0, guess.indexOf("(")));
  expect(written.filter((word) => letters.convert(word).done !== word)).toEqual([]);
});

test("in Wordguess a final waits while it can grow, and no initial is implied", () => {
  expect(readLetters("io", false, letters)).toEqual({ settled: [], held: "io" });
  expect(readLetters("ab", false, letters)).toEqual({ settled: ["a", "b"], held: "" });
  expect(readLetters("'", false, letters).settled).toEqual(["∅"]);
});

test("a challenge holds the eight longest goals", () => {
  const words = goals
    .toSorted((a, b) => b.length - a.length)
    .slice(0, 8)
    .join(" ");
  expect(findChallenge("zh", makeChallengeCode("zh", words))?.answer).toBe(words);
});

test("in a pack, each character or Latin letter is a tile", () => {
  const words = wordsIn(packOf(["你好", "love"], { locale: "zh" }));
  const alphabetOf = (text) => words.find((word) => word.text === text).alphabet;
  for (const word of ["你好", "love"]) {
    const { read, isTile } = alphabetOf(word).letters;
    expect(read(word).tiles.filter(isTile)).toEqual([...word]);
  }
});
