// A riddle as a code for a link. It holds all the words, so that neither the date nor an edit of the list changes it.
import { identity, type Letters } from "../letters/letters";
import { findChallenge, makeChallengeCode, parseChallengeCode } from "../puzzle/challenge";
import { MOST_ROWS, riddlesOf, type Riddle } from "./riddle";
import type { Vocabulary } from "./vocabulary";

/** So that a challenge's code is no riddle's. */
const saltOf = (locale: string): string => `${locale} riddle`;

export function makeRiddleCode(locale: string, { answer, rows }: Riddle): string {
  return makeChallengeCode(saltOf(locale), [answer, ...rows].map(({ spelling }) => spelling).join("\n"));
}

/** The riddle whose code the text starts with, unless that is damaged, cut off or of another language. */
export function parseRiddleCode(locale: string, text: string, letters: Letters): Riddle | undefined {
  const spellings = parseChallengeCode(saltOf(locale), text) ?? findChallenge(saltOf(locale), text)?.answer;
  const words = spellings?.split("\n").map(letters.read) ?? [];
  const [answer, ...rows] = words;
  const isWhole =
    answer &&
    rows.length > 0 &&
    rows.length <= MOST_ROWS &&
    new Set(words.map(identity)).size === words.length &&
    words.every(({ tiles }) => tiles.length === answer.tiles.length && tiles.every(letters.isTile));
  return isWhole ? { answer, rows } : undefined;
}

/** The code of a new riddle, or nothing if the language has too few words for one. */
export function newRiddleCode(locale: string, vocabulary: Vocabulary, seed: string): string | undefined {
  for (const riddle of riddlesOf(vocabulary, seed)) {
    const code = makeRiddleCode(locale, riddle);
    // A code that is too long cannot be read back.
    if (parseChallengeCode(saltOf(locale), code)) return code;
  }
  return undefined;
}
