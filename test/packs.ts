import { readLanguage } from "@/catalog/folder";
import type { Pack } from "@/lib/pack/pack";
import { wordsOf } from "@/lib/pack/puzzles";

/** An English pack of Colors, with no clues. */
export function packOf(texts: string[], more: Partial<Pack> = {}): Pack {
  const words = texts.map((text): [string, string] => [text, ""]);
  return { locale: "en", title: "Week 3", game: "colors", realWords: false, order: "listed", words, ...more };
}

export function wordsIn(pack: Pack) {
  return wordsOf(pack, { locale: pack.locale, settings: readLanguage(pack.locale).settings });
}
