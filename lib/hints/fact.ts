// Something true of a board's hidden word, and why. Letters are scoring keys; rows and places count from 0.
import type { BoardView } from "../games/view";

export type Bull = { letter: string; place: number };

export type Claim = { kind: "in" | "out"; letters: string[] } | { kind: "placed"; bulls: Bull[] };

/**
 * A reason is about the fact's first row, which it may compare with the second. A row's right letters are its bulls
 * and cows together. Its `shared` and `own` letters are listed once for each tile.
 */
export type Reason =
  /** Every tile scored. */
  | { kind: "all"; right: number }
  /** More tiles scored than the row has beside those of one repeated letter. */
  | { kind: "repeated"; right: number; others: string[] }
  /** The other row limits what the shared letters give, so all of the row's own must score. */
  | { kind: "limited"; right: number; shared: string[]; own: string[] }
  /** The shared letters must give all that the other row scored. */
  | { kind: "used-up"; right: number; shared: string[]; own: string[] }
  /** The rows share no letter, and have as many right letters as the word is long. */
  | { kind: "disjoint"; right: number }
  /** The row has one more bull for each place in which it differs. */
  | { kind: "more-bulls"; bulls: number; fewer: number }
  /** The rows have more bulls together than the places in which they differ can hold. */
  | { kind: "same-bulls"; bulls: number; differing: number }
  /** The opposite contradicts the two rows. */
  | { kind: "supposed" }
  /** A cow has one place left. */
  | { kind: "last-place"; tried: number[]; taken: number[] }
  /** It holds for all the words left. */
  | { kind: "list"; wordsLeft: number };

export type Fact = { claim: Claim; reason: Reason; rows: number[] };

/** The rows that have this letter in this place. */
export function rowsWith({ letter, place }: Bull, { rows }: BoardView): number[] {
  return rows.flatMap(({ keys }, row) => (keys[place] === letter ? row : []));
}

/** Whether the board's marks or notes say all of it. A wrong note never does, since the claim is true. */
export function isShown(claim: Claim, board: BoardView): boolean {
  if (claim.kind === "placed")
    return claim.bulls.every((bull) =>
      rowsWith(bull, board).some((row) => {
        const tile = board.rows[row]?.tiles[bull.place];
        return (tile?.mark ?? tile?.note) === "bull";
      }),
    );
  return claim.letters.every((letter) => {
    const mark = board.keys[letter];
    return claim.kind === "out" ? mark === "miss" : mark !== undefined && mark !== "miss";
  });
}
