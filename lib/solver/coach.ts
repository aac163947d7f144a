// The coach's move in any position. It picks among the goals, so that it never suggests a word nobody knows.
import type { Rules } from "../games/definition";
import { definitionOf } from "../games/definitions";
import { lengthOf, type Game } from "../games/game";
import { openKeys } from "../games/letter-rules";
import { feedbackOf, triesLeft } from "../games/play";
import { firstClash } from "../games/word-rules";
import type { WordList } from "../language/word-file";
import { identity, isIsogram, placesOf, type Letters, type Word } from "../letters/letters";
import { isActive } from "../puzzle/schedule";
import { isBetter, skillOf, type Advice } from "./advice";
import { adviseLetter, hiddenTiles } from "./advise-letter";
import { adviseWord } from "./advise-word";
import type { Scoring } from "./engine/feedback";
import { evenSample } from "./even-sample";
import { possibleAnswers } from "./words-left";

/** What the coach knows of a puzzle. The answers themselves only decide the feedback. */
export type Knowledge = {
  answers: Word[];
  vocabulary: Word[];
  blocked: ReadonlySet<string>;
  letters: Letters;
  /** Where verdicts are kept, if all questions are about one puzzle at one difficulty. */
  verdicts?: Map<string, Verdict>;
};

/** The chances of winning are given where the played move is known to lower them. */
export type Verdict = { pick: Word; skill: number; chances?: { played: number; best: number } };

/** Above this many words, which only a challenge can have, an even sample is used instead. */
const MOST_WEIGHED = 2500;
const MOST_WEIGHED_ON_EACH_BOARD = 400;

export function knowledgeOf(
  game: Game,
  words: Pick<WordList, "goals" | "spellings" | "blocked">,
  letters: Letters,
): Knowledge {
  const vocabulary = words.goals
    .filter((goal) => isActive(goal, Number.MAX_SAFE_INTEGER))
    .map((goal) => letters.read(goal.spelling))
    .filter((word) => word.keys.length === lengthOf(game.puzzle));
  return { answers: possibleAnswers(game, words, letters), vocabulary, blocked: words.blocked, letters };
}

/** The boards that are not yet solved, by number. */
export function openBoards(game: Game): number[] {
  return definitionOf(game.puzzle)
    .solvedAfter(game)
    .flatMap((count, board) => (count === undefined ? board : []));
}

function hardRulesOf(game: Game): Pick<Rules, "hardClash" | "hardOrder"> {
  return game.difficulty === "hard" ? definitionOf(game.puzzle) : {};
}

/** The goals that the game's variant and difficulty allow. One that was played tells nothing, and is never picked. */
function allowedGuesses(game: Game, { vocabulary }: Knowledge): Word[] {
  const { puzzle, moves } = game;
  const { hardClash } = hardRulesOf(game);
  return evenSample(vocabulary, MOST_WEIGHED).filter(
    (word) =>
      (!puzzle.isograms || isIsogram(word)) &&
      !(hardClash && firstClash(puzzle.answers[0], moves, word, hardClash)),
  );
}

/** A friend may have chosen a blocked word, which is then picked only when nothing else is left. */
function weighedOf(words: readonly Word[], most: number, { blocked }: Knowledge, played?: Word): Word[] {
  const unblocked = words.filter((word) => !blocked.has(word.spelling));
  const sample = evenSample(unblocked.length > 0 ? unblocked : words, most);
  // A played word that could win is judged as one.
  const name = played && identity(played);
  const own = sample.length < words.length ? words.find((word) => identity(word) === name) : undefined;
  return own && !sample.includes(own) ? [...sample, own] : sample;
}

function coachWords(
  game: Game,
  scoring: Scoring,
  boards: Word[][],
  knowledge: Knowledge,
  played?: Word,
): { advice: Advice; moves: Word[] } {
  const { hardClash, hardOrder } = hardRulesOf(game);
  const moves: Word[] = [];
  const numbers = new Map<string, number>();
  function numberOf(word: Word): number {
    const name = identity(word);
    if (!numbers.has(name)) numbers.set(name, moves.push(word) - 1);
    return numbers.get(name)!;
  }
  const numbered = boards.map((words) => words.map(numberOf));
  const answerCount = moves.length;
  allowedGuesses(game, knowledge).forEach(numberOf);
  const question = {
    scoring,
    boards: numbered,
    answerCount,
    allowedCount: moves.length,
    played: played && numberOf(played),
    words: moves.map(({ keys }) => keys),
    tries: triesLeft(game),
    inOrder: hardOrder,
    mayFollow:
      hardClash &&
      ((answer: number, earlier: number, guess: number) =>
        !hardClash(moves[answer]!, moves[earlier]!, moves[guess]!)),
  };
  return { advice: adviseWord(question), moves };
}

/** A letter in a conjunct that shows is refused for free, unless it is hidden elsewhere too. That rules words out. */
function withoutRefusedLetters(game: Game, words: readonly Word[]): Word[] {
  const [answer] = game.puzzle.answers;
  const open = openKeys(game);
  const hides = (word: Word, letter: string): boolean =>
    (placesOf(letter, word) & hiddenTiles(word, open)) !== 0;
  const refused = [...answer.keys, ...(answer.inner?.flat() ?? [])].filter(
    (letter) => !open.includes(letter) && !hides(answer, letter),
  );
  return words.filter((word) => !refused.some((letter) => hides(word, letter)));
}

export function letterMove(key: string): Word {
  return { spelling: key, tiles: [key], keys: [key] };
}

function coachLetters(game: Game, words: Word[], played?: Word): { advice: Advice; moves: Word[] } {
  const inWords = words.flatMap(({ keys, inner = [] }) => [...keys, ...inner.flat()]);
  const letters = [...new Set([...inWords, ...(played?.keys ?? [])])];
  const advice = adviseLetter({
    words,
    open: openKeys(game),
    letters,
    tries: triesLeft(game),
    hitsCost: game.difficulty === "hard",
    played: played && letters.indexOf(identity(played)),
  });
  return { advice, moves: letters.map(letterMove) };
}

/** Whether the move can solve no board, and has the same feedback from all the words of each. */
function isUseless(game: Game, boards: readonly Word[][], move: Word): boolean {
  const { kind, of } = feedbackOf(game.puzzle);
  if (kind === "places")
    return openKeys(game).includes(identity(move)) || boards.flat().every((word) => of(word, move) === "0");
  return boards.every((words) =>
    words.every((word) => of(word, move) === of(words[0]!, move) && identity(word) !== identity(move)),
  );
}

function judge(game: Game, left: readonly (readonly Word[])[], knowledge: Knowledge, played?: Word): Verdict {
  const open = openBoards(game);
  const most = open.length > 1 ? MOST_WEIGHED_ON_EACH_BOARD : MOST_WEIGHED;
  const { kind } = feedbackOf(game.puzzle);
  const refusesLetters = kind === "places" && game.difficulty !== "hard";
  const boards = open
    .map((board) => left[board] ?? [])
    .map((words) => (refusesLetters ? withoutRefusedLetters(game, words) : words))
    .map((words) => weighedOf(words, most, knowledge, played));
  const { advice, moves } =
    kind === "places"
      ? coachLetters(game, boards.flat(), played)
      : coachWords(game, kind, boards, knowledge, played);
  const pick = moves[advice.pick]!;
  if (!played) return { pick, skill: 100 };
  const { best, played: own = best, isExact } = advice;
  const chances = isExact && own.chance < best.chance ? { played: own.chance, best: best.chance } : undefined;
  if (isUseless(game, boards, played)) return { pick, skill: 0, chances };
  return { pick: isBetter(best, own) ? pick : played, skill: skillOf(advice), chances };
}

/** `left` holds each board's words. The played move is the pick if it is as good. */
export function coach(
  game: Game,
  left: readonly (readonly Word[])[],
  knowledge: Knowledge,
  played?: Word,
): Verdict {
  const key = JSON.stringify([game.moves, triesLeft(game), played]);
  const verdict = knowledge.verdicts?.get(key) ?? judge(game, left, knowledge, played);
  knowledge.verdicts?.set(key, verdict);
  return verdict;
}
