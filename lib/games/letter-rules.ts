// A game of letters: a move is one letter, and uncovers every tile in which it stands. Hard is the classic
// rule: as many tries as tiles, and every letter played costs one, even a repeat.
import { identity, lettersAt, placesOf } from "../letters/letters";
import type { Rules } from "./definition";
import { PLACES } from "./feedback";
import { lengthOf, type Game } from "./game";
import type { Mark } from "./score";
import type { Turn } from "./view";

const TURN_NAMES = { hit: "mark.hit", miss: "mark.miss", repeat: "wordguess.repeats" } as const;

function given({ puzzle, difficulty }: Game): string[] {
  return puzzle.answers[0].keys.slice(0, difficulty === "easy" ? 1 : 0);
}

/** The letters that are known not to be hidden. */
export function openKeys(game: Game): string[] {
  return [...given(game), ...game.moves.map(identity)];
}

/** The answer's tiles, with the empty string for each that is still hidden. */
function tilesShownBy(open: readonly string[], { puzzle, firstLettersOnly }: Game): string[] {
  const [answer] = puzzle.answers;
  return answer.tiles.map((tile, place) => {
    const letters = lettersAt(answer, place).slice(0, firstLettersOnly ? 1 : undefined);
    return letters.some((letter) => open.includes(letter)) ? tile : "";
  });
}

function resultOf(letter: string, open: readonly string[], game: Game): Turn["result"] {
  if (open.includes(letter)) return "repeat";
  if (placesOf(letter, game.puzzle.answers[0]) === 0) return "miss";
  return tilesShownBy([...open, letter], game).join() === tilesShownBy(open, game).join() ? "repeat" : "hit";
}

function turnsOf(game: Game): Turn[] {
  const open = openKeys(game);
  const first = open.length - game.moves.length;
  return open
    .slice(first)
    .map((letter, index) => ({ letter, result: resultOf(letter, open.slice(0, first + index), game) }));
}

/** For each move, whether it uncovered nothing. */
export function setbacks(game: Game): boolean[] {
  const repeatsCost = game.difficulty === "hard" || game.firstLettersOnly === true;
  return turnsOf(game).map(({ result }) => result === "miss" || (result === "repeat" && repeatsCost));
}

export const LETTER_RULES: Rules = {
  move: "letter",
  feedback: () => PLACES,
  judge(game, move, { letters }) {
    const key = identity(move);
    if (!letters.alphabet.includes(key)) return { refusal: { reason: "not-a-letter" } };
    if (game.difficulty !== "hard" && resultOf(key, openKeys(game), game) === "repeat")
      return { refusal: { reason: game.moves.map(identity).includes(key) ? "repeated" : "shown" } };
    return { move: { spelling: key, tiles: [key], keys: [key] } };
  },
  solvedAfter: (game) => [tilesShownBy(openKeys(game), game).includes("") ? undefined : game.moves.length],
  triesSpent: (game) =>
    game.difficulty === "hard" ? game.moves.length : setbacks(game).filter(Boolean).length,
  triesAllowed: ({ puzzle, difficulty }) => (difficulty === "hard" ? lengthOf(puzzle) : puzzle.tries),
  fewestTries: () => 0,
  given,
  boards(game) {
    const open = openKeys(game);
    const shown = tilesShownBy(open, game);
    const markOf = (key: string): Mark => (placesOf(key, game.puzzle.answers[0]) === 0 ? "miss" : "bull");
    // A character shows once both tiles of its reading do.
    const signAt = (place: number): string | undefined =>
      shown[place + 1] && game.puzzle.answers[0].signs?.[place];
    const tiles = shown.map((text, place) =>
      text ? { text, mark: "bull" as const, sign: signAt(place) || undefined } : { text },
    );
    const row = { spelling: "", keys: [], tiles, bulls: shown.filter(Boolean).length, cows: 0 };
    const keys = Object.fromEntries(open.map((key) => [key, markOf(key)]));
    return { boards: [{ rows: [row], isSolved: !shown.includes(""), keys }], turns: turnsOf(game) };
  },
  announce({ turns, boards }, t) {
    const turn = turns.at(-1);
    const tiles = boards[0]?.rows[0]?.tiles.map(({ text }) => text || t("wordguess.hidden")) ?? [];
    return turn ? `${turn.letter}: ${t(TURN_NAMES[turn.result])}. ${tiles.join(", ")}.` : "";
  },
};
