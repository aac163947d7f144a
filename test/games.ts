import { readLanguage } from "@/catalog/folder";
import type { Difficulty, Game, Puzzle } from "@/lib/games/game";
import type { Word } from "@/lib/letters/letters";

export const english = readLanguage("en").letters;
export const anyWord = { letters: english, find: (word: Word) => word };

/** A game with these space-separated moves; by default English Mastermind Letters, puzzle 359. */
export function gameWith(
  answer: string,
  moves = "",
  options: Partial<Puzzle> & { difficulty?: Difficulty } = {},
): Game {
  const { difficulty = "normal", ...puzzle } = options;
  const letters = puzzle.locale ? readLanguage(puzzle.locale).letters : english;
  return {
    puzzle: {
      locale: "en",
      game: "mastermind",
      mode: "daily",
      number: 359,
      tries: 10,
      ...puzzle,
      answers: answer.split(" ").map(letters.read),
    },
    difficulty,
    moves: moves.split(" ").filter(Boolean).map(letters.read),
  };
}
