import type { Language } from "@/catalog/folder";
import { lengthsOf } from "@/lib/language/lengths";
import { entries } from "@/lib/letters/letters";

/** Tests whether a word has one of the language's lengths, and can be typed on each of its keyboards. */
export function playableIn({
  settings,
  letters,
}: Pick<Language, "settings" | "letters">): (spelling: string) => boolean {
  const lengths = lengthsOf(settings);
  const keyboards = settings.keyboards.map(({ rows }) => new Set(rows.flatMap(entries)));

  // A folded letter is typed as its key; what rides on a letter needs a key of its own.
  const canType = (tile: string, key: string): boolean =>
    keyboards.every(
      (keys) => keys.has(tile) || (keys.has(key) && [...tile].slice(1).every((rider) => keys.has(rider))),
    );

  return (spelling) => {
    const { tiles, keys } = letters.read(spelling);
    return (
      lengths.includes(tiles.length) &&
      tiles.every((tile, place) => letters.isTile(tile) && canType(tile, keys[place] ?? tile))
    );
  };
}
