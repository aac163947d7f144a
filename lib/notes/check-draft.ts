import { score } from "../games/score";
import type { View } from "../games/view";

/** The first row, from 0, that would have scored otherwise if this word were the answer. It goes by the view alone. */
export function unfitRow({ boards: [board], isCounted }: View, keys: readonly string[]): number | undefined {
  const row = board?.rows.findIndex((played) => {
    const { bulls, cows, marks } = score(keys, played.keys);
    return isCounted
      ? bulls !== played.bulls || cows !== played.cows
      : played.tiles.some(({ mark }, place) => mark !== marks[place]);
  });
  return row === -1 ? undefined : row;
}
