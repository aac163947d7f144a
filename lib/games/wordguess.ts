// Wordguess: a move is one letter, and uncovers every tile in which it stands. Hard is the classic rule:
// as many tries as tiles, and every letter played costs one, even a repeat.
import { identity, lettersAt, type Word } from "../letters/letters";
import type { Game, Rules } from "./game";

/** A `repeat` was played before, or is in the word but uncovers nothing. */
export type Turn = "hit" | "miss" | "repeat";

/** The tiles in which the letter stands, as bits. */
export function placesOf(letter: string, { keys, inner }: Word): number {
  return keys.reduce(
    (bits, key, place) => (key === letter || inner?.[place]?.includes(letter) ? bits | (1 << place) : bits),
    0,
  );
}

/** The letters that are known not to be hidden: in an easy game the word's first, then those played. */
export function openKeys({ puzzle, difficulty, moves }: Game): string[] {
  return [...puzzle.answer.keys.slice(0, difficulty === "easy" ? 1 : 0), ...moves.map(identity)];
}

function tilesShownBy(
  open: readonly string[],
  { puzzle: { answer }, firstLettersOnly }: Game,
): (string | undefined)[] {
  return answer.tiles.map((tile, place) =>
    lettersAt(answer, place)
      .slice(0, firstLettersOnly ? 1 : undefined)
      .some((letter) => open.includes(letter))
      ? tile
      : undefined,
  );
}

/** The answer's tiles, with a gap for each that is still hidden. */
export function shownTiles(game: Game): (string | undefined)[] {
  return tilesShownBy(openKeys(game), game);
}

function turnOf(letter: string, open: readonly string[], game: Game): Turn {
  if (open.includes(letter)) return "repeat";
  if (placesOf(letter, game.puzzle.answer) === 0) return "miss";
  return tilesShownBy([...open, letter], game).join() === tilesShownBy(open, game).join() ? "repeat" : "hit";
}

export function turnsOf(game: Game): Turn[] {
  const open = openKeys(game);
  const given = open.length - game.moves.length;
  return game.moves.map((move, index) => turnOf(identity(move), open.slice(0, given + index), game));
}

/** For each move, whether it would cost a try at any difficulty. */
function setbacks(game: Game): boolean[] {
  const repeatsCost = game.difficulty === "hard" || game.firstLettersOnly === true;
  return turnsOf(game).map((turn) => turn === "miss" || (turn === "repeat" && repeatsCost));
}

/** Whether a letter inside a conjunct has been played, which the first letters alone would score otherwise. */
export function usesInnerLetters(game: Game): boolean {
  const inner = game.puzzle.answer.inner?.flat() ?? [];
  return !game.firstLettersOnly && openKeys(game).some((key) => inner.includes(key));
}

export const wordguess: Rules = {
  judge(game, move, { letters }) {
    const key = identity(move);
    if (!letters.alphabet.includes(key)) return { refusal: { reason: "not-a-letter" } };
    if (game.difficulty !== "hard" && turnOf(key, openKeys(game), game) === "repeat")
      return { refusal: { reason: game.moves.map(identity).includes(key) ? "repeated" : "shown" } };
    return { move: { spelling: key, tiles: [key], keys: [key] } };
  },
  isSolved: (game) => !shownTiles(game).includes(undefined),
  triesSpent: (game) =>
    game.difficulty === "hard" ? game.moves.length : setbacks(game).filter(Boolean).length,
  triesAllowed: ({ puzzle, difficulty }) =>
    difficulty === "hard" ? puzzle.answer.keys.length : puzzle.tries,
  feedback: (answer, move) => String(placesOf(identity(move), answer)),
  clash: () => undefined,
  hasShownHelp: ({ difficulty }) => difficulty === "easy",
  keyMarks: (game) =>
    new Map(openKeys(game).map((key) => [key, placesOf(key, game.puzzle.answer) === 0 ? "miss" : "bull"])),
  emoji: (game) => [
    setbacks(game)
      .map((isSetback) => (isSetback ? "⚪" : "🟢"))
      .join(""),
  ],
};
