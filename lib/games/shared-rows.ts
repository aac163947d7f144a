// Parses the share text of a game that has a row for each guess.
import type { ShareFormat } from "./definition";

export const isSolvedRow = (row: string): boolean => /^b+$/.test(row);

export const ROW_A_GUESS: Pick<ShareFormat, "ownRows" | "check"> = {
  ownRows(rows) {
    // After the winning row, a row of another width is the sender's own emoji.
    const end = rows.findIndex(isSolvedRow) + 1;
    return end > 0 && rows[end]?.length !== rows[0]?.length ? rows.slice(0, end) : rows;
  },
  // A loss may have any number of rows up to the limit, even none: an archive game can be given up.
  check({ rows, tries, allowed }) {
    if (rows.length === 0) return tries === undefined ? undefined : "bad-rows";
    if (rows.some((row) => row.length !== rows[0]?.length)) return "bad-rows";
    const solvedIn = rows.findIndex(isSolvedRow) + 1;
    const agrees = tries === undefined ? solvedIn === 0 : solvedIn === tries && rows.length === tries;
    return agrees && rows.length <= allowed ? undefined : "contradicts";
  },
};
