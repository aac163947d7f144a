// Words that are written in characters and score by their reading. The lists spell both: `画蛇添足(huà-shé-tiān-zú)`.
import type { LetterRules } from "./rules";
import { syllableTyping } from "./syllable-typing";
import { createSplitter, NO_INITIAL } from "./syllables";
import type { Letters, Word } from "./types";

const WITH_READING = /^\s*(\p{Ideographic}+)\((.+)\)\s*$/u;
const WITHOUT_READING = /^\p{Ideographic}+$/u;
const SEPARATORS = /[\s\d\p{P}]+/gu;
/** No word is as long, and splitting slows down with the length. */
const LONGEST = 200;

export function withReadings(plain: Letters, rules: NonNullable<LetterRules["syllables"]>): Letters {
  const splitSyllables = createSplitter(rules.finals);
  const respellings = Object.entries(rules.respell ?? {});
  const tones = new RegExp(`[${rules.tones}]`, "gu");

  function clean(text: string): string {
    const reading = WITH_READING.exec(text)?.[2] ?? text;
    return plain
      .normalize(reading.slice(0, LONGEST).normalize("NFD").replace(tones, ""))
      .replace(/['’]/g, NO_INITIAL)
      .replace(SEPARATORS, " ");
  }

  const respelled = (text: string): string =>
    respellings.reduce((result, [from, to]) => result.replaceAll(from, to), text);
  const split = (text: string): string[] => splitSyllables(respelled(text));

  function read(text: string): Word {
    const cleaned = respelled(clean(text)).trim();
    // In Wordguess a final is a move by itself, and so is what may still become one.
    const isOneKey = cleaned !== "" && plain.alphabet.some((key) => key.startsWith(cleaned));
    const tiles = isOneKey ? [cleaned] : split(cleaned).filter(Boolean);
    const bare = cleaned.replaceAll(" ", "");
    const written = WITH_READING.exec(text)?.[1] ?? (WITHOUT_READING.test(bare) ? bare : undefined);
    const word = { spelling: text.normalize("NFC"), tiles, keys: tiles };
    if (!written) return word;
    if (written === bare) return { ...word, spelling: written, written };
    return { ...word, written, signs: [...written].flatMap((character) => [character, ""]) };
  }

  const letters: Letters = {
    ...plain,
    isPaired: true,
    normalize: (text) => read(text).tiles.join(""),
    convert: (text) => ({ done: respelled(clean(text)), pending: "" }),
    read,
    capital: (tile) => tile,
    method: syllableTyping({
      initials: new Set(Object.keys(rules.finals)),
      isTile: plain.isTile,
      clean,
      split,
    }),
    knowing(spellings) {
      let listed: Map<string | undefined, string> | undefined;
      return {
        ...letters,
        read(text) {
          const word = read(text);
          if (word.written !== word.spelling) return word;
          listed ??= new Map(spellings().map((one) => [WITH_READING.exec(one)?.[1], one]));
          return read(listed.get(word.written) ?? text);
        },
      };
    },
  };
  return letters;
}
