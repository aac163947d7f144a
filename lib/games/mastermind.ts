// Mastermind Letters: a guess earns the number of bulls and of cows, never which tiles they are.
import type { Definition } from "./definition";
import { COUNTS } from "./feedback";
import { score } from "./score";
import { ROW_A_GUESS } from "./shared-rows";
import { wordRules } from "./word-rules";

export const mastermind: Definition = {
  ...wordRules({ feedback: () => COUNTS, hardClash: COUNTS.clash }),
  pool: "daily",
  avoids: ["colors"],
  boardCount: { daily: 1, practice: [1] },
  variants: ["isograms"],
  uses: { races: true, packs: true, hints: true, lessons: true },
  tries: (language) => language.mastermind,
  rulesKey: () => "mastermind.rules",
  tabKey: "mastermind.tab",
  share: {
    ...ROW_A_GUESS,
    name: "Mastermind",
    write: ({ puzzle, moves }) =>
      moves.map((move) => {
        const { bulls, cows } = score(puzzle.answers[0].keys, move.keys);
        return "🟢".repeat(bulls) + "🔵".repeat(cows) + "⚪".repeat(move.keys.length - bulls - cows);
      }),
  },
};
