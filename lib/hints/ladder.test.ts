import fc from "fast-check";
import { readLanguage } from "@/catalog/folder";
import { readStrings } from "@/catalog/strings";
import { readWordFile } from "@/catalog/word-files";
import { isTrueOf } from "@/test/claims";
import { english, gameWith } from "@/test/games";
import { cycleNote, withNotes } from "../games/notes";
import { feedbackOf, outcome, view } from "../games/play";
import { createI18n } from "../language/i18n";
import { parseWordFile } from "../language/word-file";
import { withLetterNote } from "../notes/edit";
import { followNotes } from "../notes/follow";
import { possibleAnswers } from "../solver/words-left";
import { splitIsolated } from "../text/isolated";
import { describeStep } from "./describe";
import { isShown } from "./fact";
import { makeLadder } from "./ladder";
import { canMark, withFact } from "./mark";

const { t } = createI18n({ locale: "en", digits: "0123456789", strings: readStrings("en") });
const noted = (game, notes, helps = true) => followNotes(withNotes(view(game), notes), notes, helps);

const LIST = "begin began beget vegan begat chair charm great title stile tilde banjo".split(" ");

function ladderOf(game, list = LIST, notes = undefined) {
  return makeLadder(game, noted(game, notes, false), list.map(english.read), english);
}

function textOf(step, game) {
  const { title, reason } = describeStep(step, { game, letters: english, t, ui: "en" });
  return splitIsolated(`${title} ${reason}`).join("").replace(/\s/g, " ").trim();
}

const textsOf = (game, list, notes) => ladderOf(game, list, notes).early.map((step) => textOf(step, game));

test.each([
  [
    "begat",
    "wager arrow",
    "In the word: G and E. WAGER has 3 right letters. ARROW shows that at most 1 can come from W, A, and R, which leaves 2 for G and E.",
  ],
  [
    "vegan",
    "stick stack",
    "In the word: A. STACK has 1 right letter. STICK shows that at most 0 can come from S, T, C, and K, which leaves 1 for A.",
  ],
  [
    "charm",
    "choir chair",
    "A is in place 3. CHAIR has 3 bulls, but CHOIR has 2 bulls. To make up that gap, every letter of CHAIR that differs must be a bull.",
  ],
  [
    "bushy",
    "toady cushy",
    "Y is in place 5. TOADY and CUSHY have 5 bulls together. The places where they differ can give at most 4, one each. The rest must be where they agree.",
  ],
  [
    "purse",
    "solid curse",
    "Not in the word: I. Suppose the opposite, and you will find that SOLID and CURSE cannot both score as they did.",
  ],
  [
    "stile",
    "title",
    "In the word: T. TITLE has 4 right letters. At most 3 can come from I, L, and E, which leaves 1 for T.",
  ],
  ["great", "grate", "In the word: G, R, A, T, and E. GRATE has 5 right letters."],
  [
    "begin",
    "bumpy reign",
    "The word uses only letters of BUMPY and REIGN. They share no letter, and their bulls and cows add up to 5, the length of the word.",
  ],
  [
    "begin",
    "bumpy",
    "Every answer that fits has B. The coach checked its list of possible answers: 5 words left.",
  ],
])("the first step for %s after %s", (answer, moves, text) => {
  expect(textsOf(gameWith(answer, moves))[0]).toBe(text);
});

test("a cow's last place is found among tiles", () => {
  expect(textsOf(gameWith("banjo", "taboo mambo", { game: "colors" }))[0]).toBe(
    "B is in place 1. It is a cow in TABOO. Places where it was tried and is wrong: 3 and 4. Places that bulls have taken: 2 and 5.",
  );
});

test("a fact that the notes show gives way to the next, but not if they say the opposite", () => {
  const game = gameWith("begat", "wager arrow");
  const notesOf = (note) => withLetterNote(withLetterNote(undefined, 0, "g", note), 0, "e", note);
  expect(textsOf(game, LIST, notesOf("miss"))[0]).toMatch(/^In the word: G and E/);
  expect(textsOf(game, LIST, notesOf("in"))[0]).toBe(
    "Not in the word: O. WAGER has 3 right letters. At most 2 can come from G and E, which leaves 1 for W, A, and R. That uses up the whole score of ARROW.",
  );
});

test("a step with nothing to say is left out", () => {
  const kinds = (game) => ladderOf(game).early.map(({ kind }) => kind);
  expect(kinds(gameWith("begin"))).toEqual(["test"]);
  expect(kinds(gameWith("begin", "bumpy"))).toEqual(["fact", "test"]);
  expect(kinds(gameWith("begin", "bumpy", { tries: 2 }))).toEqual(["fact"]);
  const inOrder = { game: "herd", counts: true, difficulty: "hard" };
  expect(kinds(gameWith("begin chair", "chair begin", inOrder))).toEqual([]);
  expect(ladderOf(gameWith("begin chair", "charm", inOrder)).early.map(({ board }) => board)).toEqual([0, 0]);
});

test("the figures of a test are shares of the words left, and a probe is called one", () => {
  const game = gameWith("begin", "bumpy");
  expect(textsOf(game)[1]).toBe(
    "Test next: A, N, and T. A letter tells you most when about half of the words left have it: A (60%), N (60%), and T (40%).",
  );
  const last = (word) => textOf(ladderOf(game).last(english.read(word)), game);
  expect(last("began")).toBe("The coach would play “BEGAN”.");
  expect(last("great")).toMatch(/“GREAT”. It cannot be the answer/);
});

const KINDS = [
  { game: "mastermind" },
  { game: "colors" },
  { game: "wordguess", tries: 30 },
  { game: "wordguess", tries: 30, difficulty: "easy" },
  { game: "herd" },
  { game: "herd", counts: true },
];

describe.each(["en", "hu", "cy", "hi", "zh"])("in %s", (locale) => {
  const language = readLanguage(locale);
  const { letters } = language;
  const listed = parseWordFile(readWordFile(language, language.settings.length), letters);
  const words = {
    spellings: [],
    goals: listed.goals.filter(({ added, retired }) => !added && !retired).slice(0, 120),
  };
  const goal = fc.constantFrom(...words.goals.map(({ spelling }) => letters.read(spelling)));

  const positions = fc
    .record({
      kind: fc.constantFrom(...KINDS),
      picked: fc.uniqueArray(goal, { minLength: 2, maxLength: 6 }),
      taps: fc.array(fc.tuple(fc.nat(3), fc.nat(2 * language.settings.length - 1)), { maxLength: 8 }),
    })
    .map(({ kind, picked: [first, second, ...played], taps }) => {
      const { puzzle, difficulty } = gameWith("word", "", kind);
      const answers = kind.game === "herd" ? [first, second] : [first];
      const moves = kind.game === "wordguess" ? played.map(({ keys }) => letters.read(keys[1])) : played;
      const notes = taps.reduce((before, [row, index]) => cycleNote(before, row, index), undefined);
      return { game: { puzzle: { ...puzzle, locale, answers }, difficulty, moves }, notes };
    })
    .filter(({ game }) => outcome(game) === "playing");

  test("whatever the notes say, a step holds for all the words left, and counts them rightly", () => {
    const seen = new Set();
    function check({ game, notes }) {
      const { puzzle, moves } = game;
      const { of, kind } = feedbackOf(puzzle);
      const answers = possibleAnswers(game, words, letters);
      const lettersIn = ({ keys, inner = [] }) => (kind === "places" ? [...keys, ...inner.flat()] : keys);
      const shown = noted(game, notes);
      for (const step of makeLadder(game, shown, answers, letters).early) {
        const answer = puzzle.answers[step.board];
        const left = answers.filter((word) => moves.every((move) => of(word, move) === of(answer, move)));
        seen.add(step.aim ?? step.reason.kind);
        expect(step.wordsLeft ?? step.reason.wordsLeft ?? left.length).toBe(left.length);
        for (const { letter, words: count } of step.shares ?? [])
          expect(count).toBe(left.filter((word) => lettersIn(word).includes(letter)).length);
        if (step.kind !== "fact") continue;
        expect(left.filter((word) => !isTrueOf(lettersIn(word), step.claim))).toEqual([]);
        expect(isShown(step.claim, shown.boards[step.board])).toBe(false);
        if (!canMark(step, shown)) continue;
        seen.add("marked");
        expect(canMark(step, noted(game, withFact(notes, step, shown), false))).toBe(false);
        expect(noted(game, withFact(undefined, step, view(game))).boards[step.board].hasConflict).toBe(false);
      }
    }
    fc.assert(fc.property(positions, check), { numRuns: 60 });
    expect([...seen]).toEqual(expect.arrayContaining(["list", "splits", "likely", "marked"]));
  });
});

test("marking a fact takes away the notes that say the opposite", () => {
  const game = gameWith("begat", "wager arrow");
  const wrong = cycleNote(undefined, 0, 2);
  const [fact] = ladderOf(game, LIST, wrong).early;
  const [board] = noted(game, withFact(wrong, fact, noted(game, wrong))).boards;
  expect([board.hasConflict, board.rows[0].tiles[2].note]).toEqual([false, "in"]);
});
