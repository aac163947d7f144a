// The words of a race that is played with a pack.
import type { Lexicon } from "@/lib/games/definition";
import { outlineOf } from "@/lib/pack/outline";
import { lexiconFor, triesFor } from "@/lib/pack/puzzles";
import { alphabetOf } from "@/lib/pack/spelling";
import { ApiError } from "@/lib/protocol/api-error";
import type { Race, RoundWord, Terms } from "@/lib/race/race";
import { decodePack } from "../packs/decode";
import { requireFittingWords, wordsIn } from "../packs/words";
import { languageOf } from "../words/words";

/** Throws unless the race can be played with the pack. */
export async function describePack(code: string, { locale }: Terms): Promise<Terms["pack"]> {
  const pack = await decodePack(code);
  if (pack.locale !== locale) throw new ApiError("invalid", "The pack is in another language than the race.");
  await requireFittingWords(pack);
  return { title: pack.title, size: pack.words.length };
}

/** The pack's words as text, and the function that makes a round's word of one. */
export async function packPool(
  code: string,
  { locale, game }: Terms,
): Promise<{ texts: string[]; wordOf: (text: string) => RoundWord }> {
  const texts = (await decodePack(code)).words.map(([text]) => text);
  const wordAt = await wordsIn(code);
  function wordOf(text: string): RoundWord {
    const word = wordAt(texts.indexOf(text));
    if (!word) throw new Error("The pack has no such word.");
    const { tiles, spelling } = word.word;
    const tries = triesFor(game, tiles.length, languageOf(locale).settings);
    return { word: text, fromPack: { outline: outlineOf(word, texts), spelling, tries } };
  }
  return { texts, wordOf };
}

/** Any letters are a guess at a pack's word. Nothing if the round has an ordinary word. */
export function packLexicon({ locale, round }: Race): Lexicon | undefined {
  if (!round?.fromPack) return undefined;
  const { outline, spelling } = round.fromPack;
  const alphabet = alphabetOf(locale, languageOf(locale).settings.letters, outline.isLatin, outline.keys);
  const word = alphabet.letters.read(spelling);
  return lexiconFor({ alphabet, word, text: round.word }, [{ word }]);
}
