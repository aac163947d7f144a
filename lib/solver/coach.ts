// The coach's move in any position. It picks among the goals, so that it never suggests a word nobody knows.
import { definitionOf } from "../games/definitions";
import { lengthOf, type Game } from "../games/game";
import { openKeys } from "../games/letter-rules";
import { feedbackOf, play, triesLeft } from "../games/play";
import type { WordList } from "../language/word-file";
import { identity, type Letters, type Word } from "../letters/letters";
import { isActive } from "../puzzle/schedule";
import { costsOnBoards } from "./advise-boards";
import { adviseLetter } from "./advise-letter";
import { advise } from "./engine/advise";
import type { Scoring } from "./engine/feedback";
import { evenSample } from "./even-sample";
import { possibleAnswers } from "./words-left";

/** What the coach knows of a puzzle. The answers themselves only decide the feedback. */
export type Knowledge = {
  answers: Word[];
  vocabulary: Word[];
  blocked: ReadonlySet<string>;
  letters: Letters;
};

/** `waste` is how many more tries the played move costs than the pick, on average: 0 at best, 1 at worst. */
type Advice = { pick: Word; waste: number };

/** With more words left than this, which only a challenge can have, an even sample stands for them. */
const MOST_WEIGHED = 2500;
const MOST_WEIGHED_ON_EACH_BOARD = 400;

const keysOf = (words: readonly Word[]): Word["keys"][] => words.map((word) => word.keys);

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

function adviceFrom(pick: Word, cost: number, played?: Word, playedCost = cost): Advice {
  return {
    pick: played && playedCost <= cost ? played : pick,
    waste: Math.max(0, Math.min(1, playedCost - cost)),
  };
}

/** The boards that are not yet solved, by number. */
export function openBoards(game: Game): number[] {
  return definitionOf(game.puzzle)
    .solvedAfter(game)
    .flatMap((count, board) => (count === undefined ? board : []));
}

/** The goals and possible answers that the rules would accept. */
function allowedGuesses(game: Game, possible: readonly Word[], { vocabulary, letters }: Knowledge): Word[] {
  const open = { ...game, gaveUp: false };
  const words = new Map(
    [...evenSample(vocabulary, MOST_WEIGHED), ...possible].map((word) => [identity(word), word]),
  );
  return [...words.values()].filter((word) => "game" in play(open, word, { letters, find: () => word }));
}

function coachOneBoard(
  game: Game,
  scoring: Scoring,
  weighed: Word[],
  knowledge: Knowledge,
  played?: Word,
): Advice {
  const guesses = allowedGuesses(game, weighed, knowledge);
  const { pick, cost, playedCost } = advise(scoring, keysOf(weighed), keysOf(guesses), played?.keys);
  const isIdle =
    played &&
    weighed.every((word) => identity(word) !== identity(played)) &&
    new Set(weighed.map((word) => feedbackOf(game.puzzle).of(word, played))).size === 1;
  const word = [...weighed, ...guesses].find(({ keys }) => keys === pick) ?? played ?? game.puzzle.answers[0];
  return adviceFrom(word, cost, played, isIdle ? Infinity : playedCost);
}

function coachBoards(
  game: Game,
  scoring: Scoring,
  weighed: Word[][],
  knowledge: Knowledge,
  played?: Word,
): Advice {
  const samples = weighed.map((words) => evenSample(words, MOST_WEIGHED_ON_EACH_BOARD));
  const boards = openBoards(game).map((board, index) => {
    const after = { ...game, moves: [...game.moves, ...game.puzzle.answers.slice(board, board + 1)] };
    return { words: keysOf(samples[index] ?? []), isDue: !openBoards(after).includes(board) };
  });
  const guesses = allowedGuesses(game, samples.flat(), knowledge);
  const costs = costsOnBoards(scoring, boards, keysOf(played ? [...guesses, played] : guesses));
  const cost = Math.min(...costs.slice(0, guesses.length));
  return adviceFrom(
    guesses[costs.indexOf(cost)] ?? game.puzzle.answers[0],
    cost,
    played,
    played && costs.at(-1),
  );
}

/** `left` holds each board's words. */
export function coach(
  game: Game,
  left: readonly (readonly Word[])[],
  knowledge: Knowledge,
  played?: Word,
): Advice {
  const weighed = openBoards(game).map((board) => {
    const words = left[board] ?? [];
    // A friend may have chosen a blocked word, which is then picked only when nothing else is left.
    const decent = words.filter((word) => !knowledge.blocked.has(word.spelling));
    return evenSample(decent.length > 0 ? decent : words, MOST_WEIGHED);
  });
  const [words = []] = weighed;
  const { kind } = feedbackOf(game.puzzle);
  if (kind !== "places") {
    return weighed.length > 1
      ? coachBoards(game, kind, weighed, knowledge, played)
      : coachOneBoard(game, kind, words, knowledge, played);
  }
  const { pick, cost, playedCost } = adviseLetter(words, openKeys(game), {
    played: played?.keys[0],
    tries: game.difficulty === "hard" ? triesLeft(game) : undefined,
  });
  return adviceFrom({ spelling: pick, tiles: [pick], keys: [pick] }, cost, played, playedCost);
}
