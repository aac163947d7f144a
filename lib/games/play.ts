// Playing a move, and what follows from the moves. What differs between games is in their definitions.
import type { Word } from "../letters/letters";
import type { Lexicon, Refusal } from "./definition";
import { definitionOf } from "./definitions";
import type { Feedback } from "./feedback";
import { lengthOf, type Difficulty, type Game, type Outcome, type Puzzle } from "./game";
import type { ProvedMarks, View } from "./view";

export function feedbackOf(puzzle: Puzzle): Feedback {
  return definitionOf(puzzle).feedback(puzzle);
}

export function triesSpent(game: Game): number {
  return definitionOf(game.puzzle).triesSpent(game);
}

export function triesAllowed(game: Game): number {
  return definitionOf(game.puzzle).triesAllowed(game);
}

/** A game of letters counts misses, and its last miss loses. */
export function mostTriesOfWin(game: Game): number {
  return triesAllowed(game) - Number(definitionOf(game.puzzle).move === "letter");
}

export function triesLeft(game: Game): number {
  return triesAllowed(game) - triesSpent(game);
}

export function outcome(game: Game): Outcome {
  if (!definitionOf(game.puzzle).solvedAfter(game).includes(undefined)) return "won";
  return game.gaveUp || triesLeft(game) <= 0 ? "lost" : "playing";
}

/** A refused move costs nothing. */
export function play(game: Game, move: Word, lexicon: Lexicon): { game: Game } | { refusal: Refusal } {
  if (outcome(game) !== "playing") return { refusal: { reason: "finished" } };
  const judged = definitionOf(game.puzzle).judge(game, move, lexicon);
  return "refusal" in judged ? judged : { game: { ...game, moves: [...game.moves, judged.move] } };
}

/** Nothing if one of the moves is refused. */
export function playAll(start: Game, spellings: readonly string[], lexicon: Lexicon): Game | undefined {
  let game = start;
  for (const spelling of spellings) {
    const played = play(game, lexicon.letters.read(spelling), lexicon);
    if ("refusal" in played) return undefined;
    game = played.game;
  }
  return game;
}

export function giveUp(game: Game): Game {
  return outcome(game) === "playing" ? { ...game, gaveUp: true } : game;
}

export function hasBegun(game: Game): boolean {
  return game.moves.length > 0 || game.gaveUp === true || game.hinted === true;
}

/** Whether the game shows something before the first move that a harder one would hide. */
export function hasShownHelp(game: Game): boolean {
  return definitionOf(game.puzzle).given(game).length > 0;
}

/**
 * A remembered difficulty never shows a part of a word that can be played only once: the player chooses that for
 * each such game.
 */
export function firstDifficulty(
  puzzle: Pick<Puzzle, "game" | "mode">,
  remembered: Difficulty = "normal",
): Difficulty {
  const givesAway = remembered === "easy" && definitionOf(puzzle).move === "letter";
  return givesAway && puzzle.mode !== "practice" ? "normal" : remembered;
}

/** The difficulty can be set only before the first move, and before any help has been seen. */
export function withDifficulty(game: Game, difficulty: Difficulty): Game {
  return hasBegun(game) || hasShownHelp(game) ? game : { ...game, difficulty };
}

export function view(game: Game, proved?: ProvedMarks): View {
  const { puzzle } = game;
  const { boards, turns } = definitionOf(puzzle).boards(game, proved);
  const ending = outcome(game);
  return {
    outcome: ending,
    length: lengthOf(puzzle),
    boards: boards.map((board, index) =>
      ending === "lost" && !board.isSolved ? { ...board, missed: puzzle.answers[index]?.tiles } : board,
    ),
    triesAllowed: triesAllowed(game),
    triesLeft: Math.max(0, triesLeft(game)),
    isCounted: feedbackOf(puzzle).kind === "counts",
    tried: [...new Set(game.moves.flatMap(({ keys }) => keys))],
    turns,
  };
}
