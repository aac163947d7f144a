// Wordguess: a move is one letter, and shows every place where it stands. Hard is the classic rule:
// as many tries as tiles, and every letter played costs one, even a repeat.
import { identity } from "../letters/letters";
import type { Game, Rules } from "./game";

/** The keys that are known not to be hidden: those played, and in an easy game the word's first. */
export function openKeys({ puzzle, difficulty, moves }: Game): string[] {
  return [...puzzle.answer.keys.slice(0, difficulty === "easy" ? 1 : 0), ...moves.map(identity)];
}

/** The answer's tiles, with a gap for each that is still hidden. */
export function shownTiles(game: Game): (string | undefined)[] {
  const open = openKeys(game);
  const { keys, tiles } = game.puzzle.answer;
  return keys.map((key, place) => (open.includes(key) ? tiles[place] : undefined));
}

/** For each move, whether it uncovered anything. */
export function hits({ puzzle, moves }: Game): boolean[] {
  const played = moves.map(identity);
  return played.map((key, index) => puzzle.answer.keys.includes(key) && played.indexOf(key) === index);
}

export const wordguess: Rules = {
  judge(game, move, { alphabet }) {
    const key = identity(move);
    if (!alphabet.includes(key)) return { refusal: { reason: "not-a-letter" } };
    if (game.difficulty !== "hard" && openKeys(game).includes(key))
      return { refusal: { reason: "repeated" } };
    return { move: { spelling: key, tiles: [key], keys: [key] } };
  },
  isSolved: (game) => !shownTiles(game).includes(undefined),
  triesSpent: (game) => hits(game).filter((hit) => !hit || game.difficulty === "hard").length,
  triesAllowed: ({ puzzle, difficulty }) =>
    difficulty === "hard" ? puzzle.answer.keys.length : puzzle.tries,
  feedback: (answer, move) => answer.keys.map((key) => (key === move.keys[0] ? "b" : "-")).join(""),
  keyMarks: (game) =>
    new Map(openKeys(game).map((key) => [key, game.puzzle.answer.keys.includes(key) ? "bull" : "miss"])),
  emoji: (game) => [
    hits(game)
      .map((hit) => (hit ? "🟢" : "⚪"))
      .join(""),
  ],
};
