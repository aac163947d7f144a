import { definitionOf } from "../games/definitions";
import type { Game } from "../games/game";
import { view } from "../games/play";
import { score } from "../games/score";
import type { Letters } from "../letters/letters";
import type { Guesses } from "../protocol/groups";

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
