// The words that a new language may never have as goals.
import { existsSync } from "node:fs";
import path from "node:path";
import { listLocales, readLanguage, readOptionalWords } from "@/catalog/folder";
import { packageRoot } from "@/catalog/root";
import { REFERENCE_LOCALE } from "@/catalog/strings";
import { readBlocked } from "@/catalog/word-files";
import type { Letters } from "@/lib/letters/letters";
import { readBlockList } from "../build/block-lists";
import { openSource } from "./word-source";

/** `credits` name the lists of others that were used. */
export type Blocked = { words: string[]; credits: string[] };

type Target = { code: string; folder: string; letters: Letters; lengths: readonly number[] };
type Published = { words: string[]; credit: string };

const NAUGHTY_WORDS =
  "the List of Dirty, Naughty, Obscene, and Otherwise Bad Words (npm's naughty-words), by Shutterstock, under CC BY 4.0";

/** The languages that the code and a dictionary's name, such as `sv_SE.dic`, suggest. */
export function languagesOf(code: string, file: string): string[] {
  const named = /^([a-z]{2,3})([_-].*)?\.dic$/.exec(path.basename(file))?.[1];
  return [...new Set([code.replace(/-.*/, ""), named ?? []].flat())];
}

/** The list of a shipped language, and the published one. */
async function publishedFor(language: string): Promise<Published[]> {
  const shipped = listLocales().includes(language) ? readLanguage(language) : undefined;
  const own = shipped?.settings.sources ? readBlocked(shipped) : [];
  const hasList = existsSync(path.join(packageRoot(), "node_modules/naughty-words", `${language}.json`));
  const published = hasList ? await readBlockList({ package: "naughty-words", list: language }) : [];
  return [
    { words: own, credit: `locales/${language}/blocked.txt, whose sources are in the NOTICE beside it` },
    { words: published, credit: NAUGHTY_WORDS },
  ].filter(({ words }) => words.length > 0);
}

export type BlockedOptions = {
  blocked?: string;
  blockedEncoding?: string;
  blockedSheet?: string;
  blockedColumn?: string;
};

/** The folder's own list, the user's file, and those published for `languages`, or else the English ones. */
export async function gatherBlocked(
  { code, folder, letters, lengths }: Target,
  { blocked: file, blockedEncoding: encoding, blockedSheet: sheet, blockedColumn: column }: BlockedOptions,
  languages: readonly string[],
): Promise<Blocked> {
  const found = (await Promise.all(languages.map(publishedFor))).flat();
  const lists = languages.length > 0 && found.length === 0 ? await publishedFor(REFERENCE_LOCALE) : found;
  const isPlayable = (word: string): boolean => {
    const { tiles } = letters.read(word);
    return lengths.includes(tiles.length) && tiles.every(letters.isTile);
  };
  const used = lists
    .map(({ words, credit }) => ({ words: words.map(letters.normalize).filter(isPlayable), credit }))
    .filter(({ words }) => words.length > 0);
  // With no line skipped, a first word in capitals is not taken for a heading.
  const given =
    file === undefined
      ? []
      : (
          await openSource(
            file,
            { skip: "0", encoding, sheet, column },
            { code, keys: letters.alphabet, prefix: "--blocked-" },
          )
        ).stems;
  const own = readOptionalWords(folder, "blocked.txt");
  return {
    words: [...new Set([...own, ...given, ...used.flatMap(({ words }) => words)])].sort(),
    credits: [...new Set(used.map(({ credit }) => credit))],
  };
}
