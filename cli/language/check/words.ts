// The two word lists, against each other, the block list and the keyboards.
import { readOptionalWords, type Language } from "@/catalog/folder";
import { readSample } from "@/catalog/sample";
import { lengthsOf } from "@/lib/language/lengths";
import { NEVER_IN_ROUNDS } from "@/lib/language/lists";
import { keysFor } from "@/lib/letters/keyboard";
import { identity, type Word } from "@/lib/letters/letters";
import type { Goal } from "@/lib/puzzle/schedule";
import { findingOf, type Finding } from "./finding";

/** Hungarian writes `sz` twice as `ssz`, which no player would take for the tiles `s` and `sz`. */
export function doublesDigraph({ keys }: Word): boolean {
  return keys.some((key, place) => [...key].length > 1 && [...key][0] === keys[place - 1]);
}

function repeatedKeys(words: readonly Word[]): string[] {
  const first = new Map<string, Word>();
  return words.flatMap((word) => {
    const earlier = first.get(identity(word));
    if (!earlier) first.set(identity(word), word);
    return earlier ? [`${earlier.spelling} and ${word.spelling}`] : [];
  });
}

export function checkWords(language: Language, goals: readonly Goal[], guesses: readonly Word[]): Finding[] {
  const { folder, letters, settings } = language;
  const lasting = goals.filter((goal) => goal.retired === undefined);
  // A word that is in no round, and only on its date, must be fit to play too.
  const onlyBooked = goals.filter((goal) => goal.retired === NEVER_IN_ROUNDS && goal.on);
  const inUse = [...lasting, ...onlyBooked].map((goal) => letters.read(goal.spelling));
  const listed = new Set(guesses.map((word) => word.spelling));
  const blocked = new Set(readOptionalWords(folder, "blocked.txt").map(letters.normalize));
  const lengths = lengthsOf(settings);
  const those = (words: readonly Word[], isFaulty: (word: Word) => boolean): string[] =>
    words.filter(isFaulty).map((word) => word.spelling);
  const hasOtherLength = (word: Word): boolean => !lengths.includes(word.tiles.length);
  // The daily length needs a goal from puzzle 1 on. Another length may come later.
  const lacksGoal = (length: number): boolean =>
    !lasting.some(
      (goal) =>
        letters.read(goal.spelling).tiles.length === length &&
        (length !== settings.length || goal.added === undefined),
    );
  const sample = readSample(language);
  const extra = new Set(readOptionalWords(folder, "extra.txt").map(letters.read).map(identity));

  return [
    ...findingOf(
      "extra.txt",
      "in sample.txt, which must have no part in the list",
      those(sample, (word) => extra.has(identity(word))),
    ),
    ...findingOf(
      "sample.txt",
      "not of the daily length",
      those(sample, (word) => word.tiles.length !== settings.length),
    ),
    ...findingOf(
      "goals.txt",
      "no goal without a date has this length",
      lengths.filter(lacksGoal).map(String),
    ),
    ...findingOf(
      "goals.txt",
      "not in guesses.txt",
      those(inUse, (word) => !listed.has(word.spelling)),
    ),
    ...findingOf(
      "goals.txt",
      "on the block list",
      those(inUse, (word) => blocked.has(word.tiles.join(""))),
    ),
    ...findingOf("goals.txt", "double a digraph", those(inUse, doublesDigraph)),
    ...findingOf("goals.txt", "share their scoring keys", repeatedKeys(inUse)),
    ...findingOf("goals.txt", "of a length that language.json does not offer", those(inUse, hasOtherLength)),
    ...findingOf(
      "guesses.txt",
      "of a length that language.json does not offer",
      those(guesses, hasOtherLength),
    ),
    ...findingOf(
      "guesses.txt",
      "have a character outside the alphabet",
      those(guesses, (word) => !word.tiles.every(letters.isTile)),
    ),
    ...settings.keyboards.flatMap((keyboard) => {
      const keysOf = keysFor(keyboard, letters);
      return findingOf(
        "guesses.txt",
        `cannot be typed on the keyboard "${keyboard.name}"`,
        those(guesses, (word) => !keysOf(word)),
      );
    }),
  ];
}
