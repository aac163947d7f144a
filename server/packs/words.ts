// A pack's words as puzzles, worked out a word at a time since a pack may have thousands of letters of its own.
import type { Pack } from "@/lib/pack/pack";
import { packSpeller, wordsOf, type PackWord } from "@/lib/pack/puzzles";
import { fitsBoard } from "@/lib/pack/spelling";
import { ApiError } from "@/lib/protocol/api-error";
import { languageOf } from "../words/words";
import { mapYielding } from "../yielding";
import { decodePack } from "./decode";

/** The number of decoded packs to cache, since a class posts many words of one pack. */
const MOST_KEPT = 10;

type WordAt = (index: number) => PackWord | undefined;

const kept = new Map<string, Promise<WordAt>>();

/** Stops at the first word that does not fit. */
export async function requireFittingWords({ locale, game, words }: Pack): Promise<void> {
  const { settings } = languageOf(locale);
  await mapYielding(words, (word) => {
    if (!wordsOf({ game, words: [word] }, { locale, settings }).every(fitsBoard))
      throw new ApiError("invalid", "A word does not fit the board.");
  });
}

async function readWords(code: string): Promise<WordAt> {
  const { locale, game, words } = await decodePack(code);
  const { learn, wordOf } = packSpeller(game, { locale, settings: languageOf(locale).settings });
  await mapYielding(words, learn);
  return (index) => words[index] && wordOf(words[index], index);
}

export function wordsIn(code: string): Promise<WordAt> {
  const words = kept.get(code) ?? readWords(code);
  kept.delete(code);
  kept.set(code, words);
  for (const oldest of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(oldest);
  return words;
}
