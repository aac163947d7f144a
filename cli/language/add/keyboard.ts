// A keyboard for a new alphabet: the shipped one that has most of its letters, else a grid.
import type { Keyboard } from "@/lib/letters/rules";
import { grid } from "@/lib/letters/grid";
import { rowsOf } from "@/lib/letters/keyboard";

/** Enter and Backspace are added to the last row. */
const LAST_ROW = 9;

/**
 * `whole` keeps the model's letters that the words do not use. A short list needs them,
 * or its keyboard would have gaps that give the words away.
 */
export function inferKeyboard(
  keys: readonly string[],
  models: readonly Keyboard[],
  whole: boolean,
): Keyboard {
  const ranked = models.map((keyboard) => {
    const own = rowsOf(keyboard).flat();
    const shared = keys.filter((key) => own.includes(key)).length;
    return { keyboard, own, shared, spare: own.length - shared };
  });
  // An extra row costs less than a foreign layout, so a model must fit much better to beat the first, plainest one.
  const worth = ({ shared, spare }: (typeof ranked)[number], index: number): number =>
    shared - spare + (index === 0 ? 3 : 0);
  const best = ranked
    .map((model, index) => ({ ...model, worth: worth(model, index) }))
    .filter(({ shared }) => shared > keys.length / 2)
    .sort((a, b) => b.worth - a.worth)[0];
  if (!best) return { name: "ABC", rows: grid(keys, LAST_ROW).map((row) => row.join(" ")) };

  const kept = rowsOf(best.keyboard).map((row) =>
    row.filter((key) => keys.includes(key) || (whole && /^\p{L}$/u.test(key))),
  );
  const rows = [...grid(keys.filter((key) => !best.own.includes(key))), ...kept].filter(
    (row) => row.length > 0,
  );
  const byPosition = Object.entries(best.keyboard.byPosition ?? {}).filter(([, key]) =>
    rows.flat().includes(key),
  );
  return {
    name: best.keyboard.name,
    rows: rows.map((row) => row.join(" ")),
    ...(byPosition.length > 0 && { byPosition: Object.fromEntries(byPosition) }),
  };
}
