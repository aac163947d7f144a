// Herd: several hidden words at once. Each guess is scored on every board that is not yet solved.
import type { Definition, SharedScore, ShareProblem } from "./definition";
import { COUNTS, TILES } from "./feedback";
import { wordRules } from "./word-rules";

const rules = wordRules({ feedback: ({ counts }) => (counts ? COUNTS : TILES), hardOrder: true });
const BOARD_COUNT = { daily: 4, practice: [2, 4, 8] };

function check({ rows, tries, allowed }: SharedScore): ShareProblem | undefined {
  if (rows.length === 0) return tries === undefined ? undefined : "bad-rows";
  if (!BOARD_COUNT.practice.includes(rows.length) || rows.some((row) => !/^-*b?$/.test(row)))
    return "bad-rows";
  const solvedAfter = rows.filter((row) => row.endsWith("b")).map((row) => row.length);
  const moves = Math.max(...rows.map((row) => row.length));
  const isWon = solvedAfter.length === rows.length;
  const agrees = tries === undefined ? !isWon : isWon && tries === moves;
  // No guess solves two boards.
  return agrees && moves <= allowed && new Set(solvedAfter).size === solvedAfter.length
    ? undefined
    : "contradicts";
}

export const herd: Definition = {
  ...rules,
  pool: "daily",
  avoids: ["mastermind", "colors", "wordguess"],
  boardCount: BOARD_COUNT,
  variants: ["counts"],
  uses: { races: false, packs: false, hints: true },
  tries: (language, boards, { counts }) => (counts ? language.mastermind : language.colors) + boards - 1,
  rulesKey: () => "herd.rules",
  share: {
    name: "Herd",
    // A square for each guess that a board took, the last one green if it solved it.
    write: (game) =>
      rules
        .solvedAfter(game)
        .map((count) => (count ? `${"⬜".repeat(count - 1)}🟩` : "⬜".repeat(game.moves.length))),
    // Further rows of emoji are the sender's own, not part of the result.
    ownRows: (rows) =>
      rows.slice(
        0,
        BOARD_COUNT.practice.findLast((count) => count <= rows.length),
      ),
    check,
  },
};
