// The words that could still be an answer.
import { definitionOf } from "../games/definitions";
import { lengthOf, type Game } from "../games/game";
import { feedbackOf } from "../games/play";
import type { WordList } from "../language/word-file";
import { identity, isIsogram, placesOf, type Letters, type Word } from "../letters/letters";
import { isChosenByFriend } from "../puzzle/played-on";
import { isActive } from "../puzzle/schedule";

/** What an answer could be before any move: a goal, or any listed word if a friend chose one that is no goal. */
export function possibleAnswers(
  game: Game,
  words: Pick<WordList, "goals" | "spellings">,
  letters: Letters,
): Word[] {
  const { puzzle } = game;
  const { answers, number = Number.MAX_SAFE_INTEGER, isograms } = puzzle;
  const goals = words.goals
    .filter((goal) => isActive(goal, number))
    .map((goal) => letters.read(goal.spelling));
  const known = new Set(goals.map(identity));
  const areGoals = answers.every((answer) => known.has(identity(answer)));
  const pool = areGoals || !isChosenByFriend(puzzle) ? goals : words.spellings.map(letters.read);
  const distinct = [...new Map([...pool, ...answers].map((word) => [identity(word), word])).values()];
  const given = definitionOf(puzzle).given(game);
  return distinct.filter(
    (word) =>
      word.keys.length === lengthOf(puzzle) &&
      (!isograms || isIsogram(word)) &&
      given.every((letter) => placesOf(letter, word) === placesOf(letter, answers[0])),
  );
}

/** Of each board's words, those that would have given the move the feedback that it got. */
export function narrow({ puzzle }: Game, left: readonly (readonly Word[])[], move: Word): Word[][] {
  const feedback = feedbackOf(puzzle);
  return puzzle.answers.map((answer, board) => {
    const real = feedback.of(answer, move);
    return (left[board] ?? []).filter((word) => feedback.of(word, move) === real);
  });
}

/** For each board. */
export function wordsLeft(game: Game, answers: readonly Word[]): Word[][] {
  return game.moves.reduce(
    (left, move) => narrow(game, left, move),
    game.puzzle.answers.map(() => [...answers]),
  );
}
