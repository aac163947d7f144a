// Colors: each tile of a guess is shown as a bull, a cow or a miss.
import { unusedHint } from "./clash";
import type { Definition } from "./definition";
import { TILES } from "./feedback";
import { score } from "./score";
import { ROW_A_GUESS } from "./shared-rows";
import { wordRules } from "./word-rules";

const SQUARES = { bull: "🟩", cow: "🟦", miss: "⬜" };

export const colors: Definition = {
  ...wordRules({ feedback: () => TILES, hardClash: unusedHint }),
  pool: "daily",
  avoids: ["mastermind"],
  boardCount: { daily: 1, practice: [1] },
  variants: [],
  uses: { races: true, packs: true, hints: true },
  tries: (language) => language.colors,
  rulesKey: () => "colors.rules",
  takesImports: true,
  share: {
    ...ROW_A_GUESS,
    name: "Colors",
    write: ({ puzzle, moves }) =>
      moves.map((move) =>
        score(puzzle.answers[0].keys, move.keys)
          .marks.map((mark) => SQUARES[mark])
          .join(""),
      ),
  },
};
