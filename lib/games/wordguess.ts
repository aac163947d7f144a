// Wordguess: a word of any length, uncovered one letter at a time.
import type { Definition, SharedScore, ShareProblem } from "./definition";
import { LETTER_RULES, setbacks } from "./letter-rules";
import { isSolvedRow } from "./shared-rows";

function check({ rows: [row], tries, allowed, difficulty }: SharedScore): ShareProblem | undefined {
  if (!row) return tries === undefined ? undefined : "bad-rows";
  if (row.includes("c")) return "bad-rows";
  const isHard = difficulty === "hard";
  const spentOn = (moves: string): number => (isHard ? moves : moves.replaceAll("b", "")).length;
  const hadTryLeft = spentOn(row.slice(0, -1)) < allowed;
  const agrees =
    tries === undefined
      ? !(isHard && isSolvedRow(row) && row.length === allowed)
      : spentOn(row) === tries && row.endsWith("b");
  return hadTryLeft && agrees ? undefined : "contradicts";
}

export const wordguess: Definition = {
  ...LETTER_RULES,
  pool: "all",
  // The word games never avoid this one, so goals of other lengths cannot move their days.
  avoids: ["mastermind", "colors"],
  boardCount: { daily: 1, practice: [1] },
  variants: [],
  uses: { races: true, packs: true, hints: true },
  tries: (language) => language.wordguess,
  rulesKey: (difficulty) => (difficulty === "hard" ? "wordguess.hardRules" : "wordguess.rules"),
  classicDifficulty: "hard",
  share: {
    name: "Wordguess",
    write: (game) => [
      setbacks(game)
        .map((isSetback) => (isSetback ? "⚪" : "🟢"))
        .join(""),
    ],
    ownRows: (rows) => rows.slice(0, 1),
    check,
  },
};
