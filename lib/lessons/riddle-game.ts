// A riddle as a hard game whose rows are already played, so that only a word that fits them all is accepted.
import type { Lexicon, Refusal } from "../games/definition";
import { MAIN_GAME, type Game } from "../games/game";
import { play } from "../games/play";
import type { Word } from "../letters/letters";
import type { Riddle } from "./riddle";

/** With one try left. `found` is the word that solved it, which earns the same scores as the answer. */
export function gameOfRiddle(locale: string, { answer, rows }: Riddle, found?: Word): Game {
  return {
    puzzle: { locale, game: MAIN_GAME, mode: "practice", answers: [found ?? answer], tries: rows.length + 1 },
    difficulty: "hard",
    moves: found ? [...rows, found] : rows,
  };
}

/** Any accepted word that fits every row solves the riddle, since the player cannot know which words are goals. */
export function judgeGuess(game: Game, guess: Word, lexicon: Lexicon): { found?: Word; refusal?: Refusal } {
  const played = play(game, guess, lexicon);
  return "refusal" in played ? played : { found: played.game.moves.at(-1) };
}
