// The coach's move in any position. It picks among the goals, so that it never suggests a word nobody knows.
import type { Game } from "../games/game";
import { play, RULES, triesLeft } from "../games/play";
import { openKeys } from "../games/wordguess";
import type { WordList } from "../language/word-file";
import { identity, type Letters, type Word } from "../letters/letters";
import { isActive } from "../puzzle/schedule";
import { adviseLetter } from "./advise-letter";
import { advise } from "./engine/advise";
import { evenSample } from "./even-sample";
import { possibleAnswers } from "./words-left";

/** What the coach knows of a puzzle. The answer itself only decides the feedback. */
export type Knowledge = {
  answers: Word[];
  vocabulary: Word[];
  blocked: ReadonlySet<string>;
  letters: Letters;
};

/** `waste` is how many more tries the played move costs than the pick, on average: 0 at best, 1 at worst. */
export type Advice = { pick: Word; waste: number };

/** With more words left than this, which only a challenge can have, an even sample stands for them. */
const MOST_WEIGHED = 2500;

export function knowledgeOf(
  game: Game,
  words: Pick<WordList, "goals" | "spellings" | "blocked">,
  letters: Letters,
): Knowledge {
  const vocabulary = words.goals
    .filter((goal) => isActive(goal, Number.MAX_SAFE_INTEGER))
    .map((goal) => letters.read(goal.spelling))
    .filter((word) => word.keys.length === game.puzzle.answer.keys.length);
  return { answers: possibleAnswers(game, words, letters), vocabulary, blocked: words.blocked, letters };
}

function adviceFrom(pick: Word, cost: number, played?: Word, playedCost = cost): Advice {
  return {
    pick: played && playedCost <= cost ? played : pick,
    waste: Math.max(0, Math.min(1, playedCost - cost)),
  };
}

export function coach(
  game: Game,
  left: readonly Word[],
  { vocabulary, blocked, letters }: Knowledge,
  played?: Word,
): Advice {
  // A friend may have chosen a blocked word, which is then picked only when nothing else is left.
  const decent = left.filter((word) => !blocked.has(word.spelling));
  const weighed = evenSample(decent.length > 0 ? decent : left, MOST_WEIGHED);
  const { game: id } = game.puzzle;
  if (id === "wordguess") {
    const { pick, cost, playedCost } = adviseLetter(weighed, openKeys(game), {
      played: played?.keys[0],
      tries: game.difficulty === "hard" ? triesLeft(game) : undefined,
    });
    return adviceFrom({ spelling: pick, tiles: [pick], keys: [pick] }, cost, played, playedCost);
  }

  const open = { ...game, gaveUp: false };
  const allowed = evenSample(vocabulary, MOST_WEIGHED).filter(
    (word) => "game" in play(open, word, { letters, find: () => word }),
  );
  const guesses = [...new Map([...allowed, ...weighed].map((word) => [identity(word), word])).values()];
  const { pick, cost, playedCost } = advise(
    id,
    weighed.map((word) => word.keys),
    guesses.map((word) => word.keys),
    played?.keys,
  );
  const isIdle =
    played &&
    left.every((word) => identity(word) !== identity(played)) &&
    new Set(weighed.map((word) => RULES[id].feedback(word, played))).size === 1;
  return adviceFrom(
    guesses.find((word) => word.keys === pick) ?? game.puzzle.answer,
    cost,
    played,
    isIdle ? Infinity : playedCost,
  );
}
