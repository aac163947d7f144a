// A puzzle as it is asked for, before its words have arrived.
import type { LanguageTries } from "../games/definition";
import { definitionOf } from "../games/definitions";
import type { Puzzle, PuzzleName, Variant } from "../games/game";
import type { Letters } from "../letters/letters";

/** The settings of a practice game. The length defaults to the game's own. `clue` shows the words' meanings. */
export type PracticeKind = Variant & { length?: number; boards?: number; basic?: boolean; clue?: boolean };

export type PuzzleRequest = PuzzleName &
  PracticeKind & {
    /** A challenge's words. */
    spellings?: readonly string[];
    /** Asks for a stored game, and never makes a new one. */
    replay?: boolean;
  };

export function boardsOf(request: Pick<PuzzleRequest, "game" | "boards">): number {
  return request.boards ?? definitionOf(request).boardCount.daily;
}

/** Undefined unless there is a word for every board. */
export function puzzleOf(
  request: PuzzleRequest,
  spellings: readonly string[],
  { letters, tries }: { letters: Letters; tries: LanguageTries },
): Puzzle | undefined {
  const { locale, game, mode, number, id, isograms, counts } = request;
  const [first, ...rest] = spellings.map(letters.read);
  if (!first || new Set(spellings).size < boardsOf(request)) return undefined;
  const allowed = definitionOf(request).tries(tries, spellings.length, request);
  return { locale, game, mode, number, id, isograms, counts, answers: [first, ...rest], tries: allowed };
}
