// The kinds of feedback that a move can get.
import { identity, placesOf, type Word } from "../letters/letters";
import { countClash, tileClash, type Clash } from "./clash";
import { makePattern, score } from "./score";

export type Feedback = {
  kind: "counts" | "tiles" | "places";
  /** Equal text means equal feedback. */
  of: (answer: Word, move: Word) => string;
  /** Why a guess cannot be the answer, going by the feedback to an earlier one. */
  clash: (answer: Word, earlier: Word, guess: Word) => Clash | undefined;
};

/** The number of bulls and of cows, never which tiles they are. */
export const COUNTS: Feedback = {
  kind: "counts",
  of(answer, move) {
    const { bulls, cows } = score(answer.keys, move.keys);
    return `${bulls} ${cows}`;
  },
  clash: countClash,
};

/** Each tile is a bull, a cow or a miss. */
export const TILES: Feedback = {
  kind: "tiles",
  of: (answer, move) => makePattern(score(answer.keys, move.keys)),
  clash: tileClash,
};

/** Every place where one letter stands. */
export const PLACES: Feedback = {
  kind: "places",
  of: (answer, move) => String(placesOf(identity(move), answer)),
  clash: () => undefined,
};
