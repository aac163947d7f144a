import type { Game } from "../games/game";
import type { ProvedMarks } from "../games/view";
import { score, type Mark } from "../games/score";
import type { Word } from "../letters/letters";

/** The mark of each played tile on which all the words left agree. The answer is one of them, so none is false. */
export function provedMarks({ moves }: Game, left: readonly Word[]): ProvedMarks {
  return moves.map(({ keys }) => {
    let agreed: readonly (Mark | undefined)[] | undefined;
    for (const word of left) {
      const { marks } = score(word.keys, keys);
      agreed = agreed?.map((mark, place) => (mark === marks[place] ? mark : undefined)) ?? marks;
    }
    return agreed ?? [];
  });
}
