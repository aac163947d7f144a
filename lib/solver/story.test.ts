import fc from "fast-check";
import { readGoals, readLanguage } from "@/catalog/folder";
import { english, gameWith } from "@/test/games";
import { definitionOf } from "../games/definitions";
import { outcome, play, triesLeft, triesSpent } from "../games/play";
import { score } from "../games/score";
import { identity, placesOf } from "../letters/letters";
import { knowledgeOf } from "./coach";
import { evenSample } from "./even-sample";
import { GOOD_SKILL } from "./rate";
import { review } from "./review";

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const same = (a, b) => identity(a) === identity(b);
const spellingsOf = (words) => [...new Set(words.map(({ spelling }) => spelling))].sort();
const letter = (key) => ({ spelling: key, tiles: [key], keys: [key] });

function seen({ puzzle }, answer, move) {
  if (puzzle.game === "wordguess") return placesOf(move.keys[0], answer);
  const { bulls, cows, marks } = score(answer.keys, move.keys);
  return puzzle.game === "mastermind" || puzzle.counts ? `${bulls} ${cows}` : marks.join();
}

/** The open boards after so many moves, each with the goals that fit them. */
function boardsAfter(game, goals, count) {
  const moves = game.moves.slice(0, count);
  const solved = definitionOf(game.puzzle).solvedAfter({ ...game, moves });
  return game.puzzle.answers
    .filter((_, board) => solved[board] === undefined)
    .map((answer) => ({
      answer,
      words: goals.filter((word) =>
        moves.every((move) => seen(game, word, move) === seen(game, answer, move)),
      ),
    }));
}

const leftIf = (game, words, answer, move) =>
  same(answer, move) ? 0 : words.filter((word) => seen(game, word, move) === seen(game, answer, move)).length;
const meanLeft = (game, boards, move) =>
  sum(boards.map(({ words }) => sum(words.map((each) => leftIf(game, words, each, move))) / words.length));
const countOf = (boards) => sum(boards.map(({ words }) => words.length));

/** Each choice is a word that fits, a word that fits but is no goal, or any word. */
function playOut(start, goals, others, choices, letters) {
  let game = start;
  for (const [kind, index] of choices) {
    if (outcome(game) !== "playing") break;
    const fitting = boardsAfter(game, [goals, others][kind] ?? [], game.moves.length)[0].words;
    const pool = fitting.length > 0 ? fitting : goals;
    const word = pool[index % pool.length];
    const move = game.puzzle.game === "wordguess" ? letter(word.keys[index % word.keys.length]) : word;
    game = play(game, move, { letters, find: (typed) => typed }).game ?? game;
  }
  return outcome(game) === "playing" ? { ...game, gaveUp: true } : game;
}

function checkMoves(game, goals, { moves }, met) {
  moves.forEach(({ before, after, contradicts, isProbe, skill, pick }, row) => {
    const [boards, next] = [boardsAfter(game, goals, row), boardsAfter(game, goals, row + 1)];
    const move = game.moves[row];
    expect(before).toBe(countOf(boards));
    if (next.length > 0) expect(after).toBe(countOf(next));
    if (game.puzzle.game === "wordguess") return;
    const unfitted = boards.map(({ answer }) =>
      game.moves
        .slice(0, row)
        .findIndex((earlier) => seen(game, move, earlier) !== seen(game, answer, earlier)),
    );
    expect(contradicts?.row ?? 0).toBe(boards.length === 1 && !isProbe ? unfitted[0] + 1 : 0);
    if (!isProbe) return;
    met.add("probe");
    expect(unfitted).not.toContain(-1);
    expect(triesLeft({ ...game, moves: game.moves.slice(0, row) })).toBeGreaterThan(boards.length);
    expect(meanLeft(game, boards, move)).toBeLessThan(before);
    const picked = [...goals, move].find(({ spelling }) => spelling === pick);
    if (skill < GOOD_SKILL)
      expect(meanLeft(game, boards, move)).toBeLessThanOrEqual(
        meanLeft(game, boards, picked) + sum(boards.map(({ words }) => 1 / words.length)) + 1e-6,
      );
  });
}

/** The rows that could be called costly, by the rule in docs/coach.md. */
function costlyRows(game, goals, moves, read) {
  return [...moves.keys()].filter((row) => {
    const { skill, isProbe, pick, before, after } = moves[row];
    const [boards, move] = [boardsAfter(game, goals, row), game.moves[row]];
    const isLetter = game.puzzle.game === "wordguess";
    const isNew = !game.moves.slice(0, row).some((earlier) => same(earlier, move));
    const uncovered = isLetter && isNew && seen(game, boards[0].answer, move) !== 0;
    if (skill >= GOOD_SKILL || isProbe || uncovered) return false;
    if (boardsAfter(game, goals, row + 1).length < boards.length) return false;
    if (outcome(game) !== "won" || (isLetter && seen(game, boards[0].answer, read(pick)) !== 0)) return true;
    const hadChance = isLetter || boards.some(({ words }) => words.some((word) => same(word, move)));
    const actual =
      Number(hadChance) * sum(boards.map(({ answer, words }) => leftIf(game, words, answer, read(pick))));
    return after === before || after > Math.max(actual, meanLeft(game, boards, read(pick)));
  });
}

function checkCostliest(game, goals, { moves, costliest }, read, met) {
  const rows = costlyRows(game, goals, moves, read);
  const least = Math.min(...rows.map((row) => moves[row].skill));
  expect(costliest?.row).toBe(rows.find((row) => moves[row].skill === least));
  if (!costliest) return met.add("none");
  const { row, isNoAnswer, certain, words, split, share } = costliest;
  for (const [name, value] of Object.entries(costliest)) if (value) met.add(name);
  const [boards, move, pick] = [boardsAfter(game, goals, row), game.moves[row], read(moves[row].pick)];
  const all = boards.flatMap((board) => board.words);
  if (isNoAnswer)
    expect([boardsAfter(game, [move], row)[0].words, goals.some((goal) => same(goal, move))]).toEqual([
      [move],
      false,
    ]);
  if (certain) expect(boards.map((board) => spellingsOf(board.words))).toContainEqual([certain]);
  if (words) expect([...words].sort()).toEqual(spellingsOf(all));
  if (split) {
    expect(split.played).toBeCloseTo(meanLeft(game, boards, move));
    expect(split.best).toBeCloseTo(meanLeft(game, boards, pick));
    expect(split.best).toBeLessThan(split.played);
  }
  const shareOf = (one) => all.filter((word) => seen(game, word, one) !== 0).length / all.length;
  if (share) expect(share).toEqual({ played: shareOf(move), best: shareOf(pick) });
}

const KINDS = [
  { game: "mastermind", tries: 7 },
  { game: "mastermind", tries: 7, difficulty: "hard" },
  { game: "colors", tries: 5 },
  { game: "wordguess", tries: 8 },
  { game: "herd", tries: 7 },
  { game: "herd", tries: 7, difficulty: "hard" },
];

test.each(["en", "hu", "cy", "hi", "zh"])("every claim of a story in %s is true", (locale) => {
  const language = readLanguage(locale);
  const { letters } = language;
  const daily = readGoals(language).daily.map(({ spelling }) => letters.read(spelling));
  // Neighbors in the alphabet are alike, so that games on a short list still take several moves.
  const distinct = [...new Map(daily.map((word) => [identity(word), word])).values()];
  const sample = evenSample(distinct.slice(0, 240), 120);
  const [goals, others] = [sample.filter((_, at) => at % 3 === 0), sample.filter((_, at) => at % 3 > 0)];
  const list = { goals: goals.map(({ spelling }) => ({ spelling })), spellings: [], blocked: new Set() };
  const met = new Set();
  fc.assert(
    fc.property(
      fc.constantFrom(...KINDS),
      fc.uniqueArray(fc.constantFrom(...goals), { minLength: 2, maxLength: 2 }),
      fc.array(fc.tuple(fc.nat(2), fc.nat(999)), { minLength: 3, maxLength: 12 }),
      (kind, answers, choices) => {
        const { puzzle, difficulty } = gameWith(answers[0].spelling, "", { ...kind, locale });
        const start = {
          puzzle: { ...puzzle, answers: answers.slice(0, kind.game === "herd" ? 2 : 1) },
          difficulty,
          moves: [],
        };
        const game = playOut(start, goals, others, choices, letters);
        const story = review(game, knowledgeOf(game, list, letters));
        const read = kind.game === "wordguess" ? letter : letters.read;
        checkMoves(game, goals, story, met);
        checkCostliest(game, goals, story, read, met);
        const best = story.moves[story.best];
        if (best)
          expect([best.after < best.before, story.best === story.costliest?.row]).toEqual([true, false]);
        const line = { ...start, moves: story.line.map(read) };
        expect([outcome(line), triesSpent(line)]).toEqual([story.lineWins ? "won" : "lost", story.lineTries]);
      },
    ),
    { numRuns: 60, seed: 19 },
  );
  expect([...met]).toEqual(
    expect.arrayContaining(["none", "certain", "words", "split", "isNoAnswer", "share"]),
  );
});

function storyOn(goals, answer, moves, options = {}) {
  const game = gameWith(answer, moves, { game: "colors", tries: 6, ...options });
  const list = {
    goals: goals.split(" ").map((spelling) => ({ spelling })),
    spellings: [],
    blocked: new Set(),
  };
  return review(game, knowledgeOf(game, list, english));
}

const ATCH = "batch catch hatch latch match patch";

test("a probe is no mistake, unless it spends the last try", () => {
  const story = storyOn(ATCH, "latch", "hatch clamp latch");
  expect(story.moves[1]).toMatchObject({ isProbe: true });
  expect(story.moves[1].contradicts).toBeUndefined();
  expect(story.costliest?.row).not.toBe(1);
  const last = storyOn(ATCH, "latch", "hatch clamp", { tries: 2 });
  expect([last.moves[1].isProbe, last.moves[1].contradicts.row]).toEqual([undefined, 1]);
});

test("a probe that splits as well as the pick is no mistake, though it has less skill", () => {
  const { moves, costliest } = storyOn("stare stale slate", "slate", "sound blurt slate");
  expect(moves[1]).toMatchObject({ isProbe: true, skill: 67 });
  expect(costliest.row).toBe(0);
});

test("a guess that fits but is no answer is called that, beside the word that was left", () => {
  const { costliest } = storyOn("batch latch mound", "latch", "batch watch latch", { game: "mastermind" });
  expect(costliest).toEqual({ row: 1, isNoAnswer: true, certain: "latch" });
});

test("a guess that is no answer is costly with two words left, even if the pick was the wrong one", () => {
  const { moves, costliest } = storyOn("infer vegan", "vegan", "began vegan", { game: "mastermind" });
  expect(moves[0].pick).toBe("infer");
  expect(costliest).toEqual({ row: 0, isNoAnswer: true, words: ["infer", "vegan"] });
});

test("a guess of new letters is faulted only for its split, and one that repeats letters also for its row", () => {
  const list = "batch catch hatch latch match patch watch climb fuzzy botch";
  const costliestOf = (guess) => storyOn(list, "watch", `batch ${guess} catch hatch latch watch`).costliest;
  expect(costliestOf("fuzzy")).toMatchObject({ row: 1, isAllNew: true });
  expect([costliestOf("botch").row, costliestOf("botch").isAllNew]).toEqual([1, undefined]);
});
