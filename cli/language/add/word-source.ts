// A word file of any kind, as lower-case words.
import { InputError } from "@/catalog/input-error";
import { meaningsFile } from "@/catalog/meanings";
import { canonicalCode } from "@/lib/language/formats";
import type { Item } from "@/lib/word-reader/types";
import { explain, NOT_A_WORD, SKIPPED } from "../files/problems";
import { checkEncoding, readBytes } from "../files/read-bytes";
import { readHunspell } from "./hunspell";
import { readList } from "./read-list";
import { DroppedWords } from "./dropped-words";

export type FileOptions = {
  column?: string;
  meanings?: string;
  meaningsLanguage?: string;
  skip?: string;
  sheet?: string;
  encoding?: string;
};

export type List = {
  words: string[];
  /** Only a Hunspell dictionary distinguishes headwords from inflected forms. */
  headwords?: Set<string>;
  /** By the file that they go to, and then by word. */
  meanings: Map<string, Map<string, string>>;
  dropped: DroppedWords;
};

export type WordSource = {
  isHunspell: boolean;
  /** Enough to tell the alphabet and the lengths: a dictionary's stems, or a list's words, as the file spells them. */
  stems: string[];
  /** `longest` keeps a dictionary's affixes from making millions of words that are too long to play. */
  list: (longest: number) => List;
};

export function lowerCase(entry: string, code: string): string {
  if (/^[a-z]+$/.test(entry)) return entry;
  return entry
    .replace(/\p{Cf}/gu, "")
    .replaceAll("’", "'")
    .normalize("NFC")
    .toLocaleLowerCase(code)
    .normalize("NFC");
}

/** `keys` are those of --alphabet, which may hold an apostrophe. `prefix` starts this file's flags. */
export async function openSource(
  file: string,
  options: FileOptions,
  { code, keys, prefix }: { code: string; keys: readonly string[]; prefix: string },
): Promise<WordSource> {
  const { column, meanings, meaningsLanguage, skip, sheet, encoding } = options;
  if (/\.aff$/i.test(file)) throw new InputError(`${file}: name the .dic file; its .aff is found beside it.`);
  if (skip !== undefined && !/^\d+$/.test(skip))
    throw new InputError(`${prefix}skip must be a number of lines, not "${skip}".`);
  if (meaningsLanguage !== undefined && canonicalCode(meaningsLanguage) !== meaningsLanguage)
    throw new InputError(
      `--meanings-language must be a language code, such as en, not "${meaningsLanguage}".`,
    );
  checkEncoding(file, encoding, prefix);

  const dropped = new DroppedWords(file);
  const punctuated = keys.filter((key) => key.includes("'"));
  const isOneWord = (entry: string): boolean => {
    const plain = punctuated.reduce((rest, key) => lowerCase(rest, code).replaceAll(key, "a"), entry);
    return entry.length <= 100 && /^\p{Cf}*\p{L}[\p{L}\p{M}\p{Cf}]*$/u.test(plain);
  };
  const wordsOf = (entries: readonly string[]): string[] => {
    const words = dropped.keep(entries, NOT_A_WORD, isOneWord).map((entry) => lowerCase(entry, code));
    if (words.length === 0) throw new InputError(`${file}: there is no word in it.`);
    return words;
  };

  if (/\.dic$/i.test(file)) {
    const { stems, forms } = readHunspell(file, encoding, prefix, dropped);
    return {
      isHunspell: true,
      stems: stems.filter(isOneWord),
      list(longest) {
        const { words, headwords } = forms(longest);
        const lower = new Set(headwords.map((word) => lowerCase(word, code)));
        return { words: wordsOf(words), headwords: lower, meanings: new Map(), dropped };
      },
    };
  }

  const asked = {
    code,
    column,
    meanings,
    meaningsLanguage,
    sheet,
    encoding,
    skip: skip === undefined ? undefined : Number(skip),
  };
  const result = await readList(readBytes(file), file, asked);
  if ("kind" in result) throw new InputError(explain(file, result, prefix));
  for (const { skipped, text, clue } of result.items)
    if (skipped) dropped.drop(SKIPPED[skipped].replace("--", prefix), text || clue);
  if (result.sheet && sheet === undefined) dropped.note(`only the sheet "${result.sheet}" was read`);
  for (const [unused, samples] of result.unused)
    dropped.note(
      `column ${unused} is not used (${prefix}meanings ${unused} keeps it): ${samples.join(", ").slice(0, 60)}`,
    );
  const entries = result.items.filter(({ skipped }) => !skipped);
  const words = wordsOf(entries.map(({ text }) => text));
  // Of two meanings for one word, the first counts.
  const cluesOf = (items: readonly Item[]): Map<string, string> =>
    new Map(
      items
        .flatMap(({ text, clue, skipped }): [string, string][] =>
          clue && !skipped ? [[lowerCase(text, code), clue]] : [],
        )
        .reverse(),
    );
  const files = new Map([
    [meaningsLanguage ? meaningsFile(meaningsLanguage) : "definitions.tsv", cluesOf(entries)],
    ...result.translated.map(([language, items]) => [meaningsFile(language), cluesOf(items)] as const),
  ]);
  const list = { words, meanings: files, dropped };
  return { isHunspell: false, stems: words, list: () => list };
}
