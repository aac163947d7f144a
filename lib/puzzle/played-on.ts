// A position of a finished game, played again as practice. Its id says so, which every release stores and syncs.
import type { Game, PuzzleName } from "../games/game";

const PREFIX = "playedon";
const CHALLENGE_PREFIX = "playedonchallenge";

export function isPlayedOn({ id }: Pick<PuzzleName, "id">): boolean {
  return id?.startsWith(PREFIX) === true;
}

/** A friend may choose any listed word, where every other answer is a goal. */
export function isChosenByFriend({ mode, id }: PuzzleName): boolean {
  return mode === "challenge" || id?.startsWith(CHALLENGE_PREFIX) === true;
}

/** The game before the move in `row`, from 0. Its notes stay behind, since later rows went into them. */
export function playOn({ puzzle, difficulty, moves }: Game, row: number, now: number): Game {
  const id = (isChosenByFriend(puzzle) ? CHALLENGE_PREFIX : PREFIX) + String(now);
  return {
    puzzle: { ...puzzle, mode: "practice", number: undefined, id },
    difficulty,
    moves: moves.slice(0, row),
  };
}
