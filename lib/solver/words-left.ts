// The words that could still be the answer.
import type { Game } from "../games/game";
import { fits } from "../games/play";
import { isIsogram } from "../games/word-rules";
import { placesOf } from "../games/wordguess";
import type { WordList } from "../language/word-file";
import { identity, type Letters, type Word } from "../letters/letters";
import { isActive } from "../puzzle/schedule";

/** What the answer could be before any move: a goal, or any listed word if a friend chose one that is no goal. */
export function possibleAnswers(
  { puzzle, difficulty }: Game,
  words: Pick<WordList, "goals" | "spellings">,
  letters: Letters,
): Word[] {
  const { answer, number = Number.MAX_SAFE_INTEGER, isograms } = puzzle;
  const goals = words.goals
    .filter((goal) => isActive(goal, number))
    .map((goal) => letters.read(goal.spelling));
  const isGoal = goals.some((goal) => identity(goal) === identity(answer));
  const pool = isGoal || puzzle.mode !== "challenge" ? goals : words.spellings.map(letters.read);
  const distinct = [...new Map([...pool, answer].map((word) => [identity(word), word])).values()];
  const shown = puzzle.game === "wordguess" && difficulty === "easy" ? answer.keys[0] : undefined;
  return distinct.filter(
    (word) =>
      word.keys.length === answer.keys.length &&
      (!isograms || isIsogram(word)) &&
      (shown === undefined || placesOf(shown, word) === placesOf(shown, answer)),
  );
}

export function wordsLeft(game: Game, answers: readonly Word[]): Word[] {
  return game.moves.reduce((left, move) => left.filter(fits(game, move)), [...answers]);
}
