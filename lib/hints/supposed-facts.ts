// What two rows of counts prove by supposing the opposite, and following it through as the notes do.
import type { BoardView } from "../games/view";
import { infer, type NotedRow } from "../notes/infer";
import { isShown, type Claim, type Fact } from "./fact";

/** The latest pairs come first. */
function pairsOf(rows: readonly unknown[]): [number, number][] {
  const numbers = [...rows.keys()].reverse();
  return numbers.flatMap((later) =>
    numbers.filter((row) => row < later).map((row): [number, number] => [row, later]),
  );
}

/** One that the board does not show. */
export function supposedFact(board: BoardView): Fact | undefined {
  const rows = board.rows.map(({ keys, bulls, cows }): NotedRow => ({ keys, bulls, cows, notes: [] }));
  const played = [...new Set(rows.flatMap(({ keys }) => keys).reverse())];
  for (const [kind, opposite] of [
    ["in", "miss"],
    ["out", "in"],
  ] as const) {
    for (const letter of played) {
      const claim: Claim = { kind, letters: [letter] };
      if (isShown(claim, board)) continue;
      const isProvedBy = (cited: readonly number[]): boolean =>
        infer(
          cited.map((row) => rows[row]!),
          new Map([[letter, opposite]]),
          rows[0]!.keys.length,
        ).isContradictory;
      // Most letters are not settled even by all the rows, which saves trying each pair.
      if (!isProvedBy([...rows.keys()])) continue;
      const pair = pairsOf(rows).find(
        (cited) =>
          cited.some((row) => rows[row]!.keys.includes(letter)) &&
          isProvedBy(cited) &&
          !cited.some((row) => isProvedBy([row])),
      );
      if (pair) return { claim, reason: { kind: "supposed" }, rows: pair };
    }
  }
  return undefined;
}
