// How often a meaning shares a word with a dictionary's senses. `LOCALES` chooses languages, and lists their mismatches.
import { listLocales, readLanguage } from "@/catalog/folder";
import { readMeanings } from "@/catalog/meanings";
import { dictionaries, type Dictionary } from "./dictionaries";
import { printTable } from "./figures";

const FILLERS = new Set(
  "a an the to of be in on at or and for with one s sth sb oneself something".split(" "),
);
const STEM = 5;

/** Without case, stress marks, vowel points or a reading in brackets. */
const plain = (text: string): string =>
  text
    .replace(/\(.*?\)|\{.*?\}|\[.*?\]|<.*?>|[\u0301\u064b-\u0652]/g, "")
    .toLowerCase()
    .trim();

/** Each word's beginning. Where a script has no spaces, each ideograph too. */
function stemsOf(text: string): string[] {
  const words =
    text
      .toLowerCase()
      .replace(/[\u0301\u064b-\u0652]/g, "")
      .match(/[\p{L}\p{M}]+/gu) ?? [];
  return words
    .filter((word) => !FILLERS.has(word))
    .flatMap((word) => [
      word.replace(/s$|^ال/g, "").slice(0, STEM),
      ...(word.match(/\p{Ideographic}/gu) ?? []),
    ]);
}

/** The senses of each word, from the dictionaries of both directions. */
function sensesOf(words: string[], from: string, to: string, all: Dictionary[]): Map<string, string[]> {
  const senses = new Map(words.map((word): [string, string[]] => [word, []]));
  for (const dictionary of all) {
    if (dictionary.from === from && dictionary.to === to)
      for (const [word, text] of dictionary.read(words)) senses.get(plain(word))?.push(text);
    if (dictionary.from === to && dictionary.to === from)
      for (const [word, text] of dictionary.read([]))
        for (const item of plain(text).split(/[,;/\n"]|\d+[.)]|_\S+/))
          senses.get(item.trim().replace(/^to /, ""))?.push(word);
  }
  return senses;
}

export async function run(): Promise<void> {
  const chosen = process.env.LOCALES?.match(/[^\s,]+/g);
  const all = dictionaries();
  const rows = (chosen ?? listLocales()).flatMap((code) =>
    [...readMeanings(readLanguage(code))].map(([language, meanings]) => {
      const senses = sensesOf([...meanings.keys()].map(plain), code, language, all);
      const known = [...meanings]
        .map(([word, { text }]) => ({ word, text, theirs: senses.get(plain(word))?.join("; ") ?? "" }))
        .filter(({ theirs }) => theirs !== "");
      const agrees = (text: string, theirs: string): boolean =>
        stemsOf(text).some((stem) => stemsOf(theirs).includes(stem));
      const mismatches = known.filter(({ text, theirs }) => !agrees(text, theirs));
      // The baseline pairs each meaning with the senses of a word far away in the list.
      const byChance = known.filter(({ text }, index) =>
        agrees(text, known.at(index - (known.length >> 1))?.theirs ?? ""),
      );
      if (chosen)
        for (const { word, text, theirs } of mismatches)
          console.log(`${code}→${language} ${word}=${text} ≠ ${theirs.replace(/\s+/g, " ").slice(0, 60)}`);
      const share = (count: number): string =>
        known.length ? `${Math.round((100 * count) / known.length)}%` : "–";
      return [
        `${code}→${language}`,
        meanings.size,
        known.length,
        share(known.length - mismatches.length),
        share(byChance.length),
      ];
    }),
  );
  printTable([["", "Meanings", "In a dictionary", "Agree", "By chance"], ...rows]);
}
