import type { Language } from "@/catalog/folder";
import { lengthsOf } from "@/lib/language/lengths";
import { keysFor } from "@/lib/letters/keyboard";

/** Tests whether a word has one of the language's lengths, and can be typed on each of its keyboards. */
export function playableIn({
  settings,
  letters,
}: Pick<Language, "settings" | "letters">): (spelling: string) => boolean {
  const lengths = lengthsOf(settings);
  const typists = settings.keyboards.map((keyboard) => keysFor(keyboard, letters));
  return (spelling) => {
    const word = letters.read(spelling);
    return (
      lengths.includes(word.tiles.length) &&
      word.tiles.every(letters.isTile) &&
      typists.every((keysOf) => keysOf(word))
    );
  };
}
