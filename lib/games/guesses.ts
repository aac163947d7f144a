import { definitionOf } from "./definitions";
import type { Game } from "./game";
import { view } from "./play";
import { score, type Mark } from "./score";
import type { Letters } from "../letters/letters";

/** Each board's rows of tiles. `sign` is the character over a tile. */
export type Guesses = { boards: { text: string; sign?: string; mark: Mark }[][][] };

/** Marks every tile, even where the player saw only counts. Only for a viewer who knows the answers. */
export function markedGuesses(game: Game, { capital }: Letters): Guesses {
  const rules = definitionOf(game.puzzle);
  if (rules.move === "letter") {
    const { turns } = view(game);
    return {
      boards: [
        [
          turns.map(({ letter, result }) => ({
            text: capital(letter),
            mark: result === "hit" ? "bull" : "miss",
          })),
        ],
      ],
    };
  }
  const solvedAfter = rules.solvedAfter(game);
  const boards = game.puzzle.answers.map((answer, board) =>
    game.moves.slice(0, solvedAfter[board]).map(({ keys, tiles, signs }) =>
      score(answer.keys, keys).marks.map((mark, place) => ({
        text: capital(tiles[place] ?? ""),
        sign: signs?.[place] || undefined,
        mark,
      })),
    ),
  );
  return { boards };
}
