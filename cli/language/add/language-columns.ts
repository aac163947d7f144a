// The columns of a list that are headed by a language's name, as in `Māori, English`.
import { listLocales, readLanguage } from "@/catalog/folder";
import { headsWords } from "@/lib/word-reader/headings";
import { holdsText } from "@/lib/word-reader/layout";
import type { Row } from "@/lib/word-reader/types";

const MOST_TITLES = 3;

/** `words` is the column of the list's own language, or else its first other text. */
export type LanguageColumns = { headings: number; words?: number; translations: Map<number, string> };

const folded = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Each language by its own name, and by those in English and in the list's language. */
function codesByName(own: string): Map<string, string> {
  const namers = ["en", own].map((code) => new Intl.DisplayNames([code, "en"], { type: "language" }));
  const ownName = new Intl.DisplayNames([own, "en"], { type: "language" }).of(own) ?? own;
  const names = [...listLocales().filter((code) => code !== own && !code.includes("-")), own].flatMap(
    (code) =>
      [
        code === own ? ownName : readLanguage(code).settings.name,
        ...namers.map((namer) => namer.of(code) ?? code),
      ].map((name) => [folded(name), code] as const),
  );
  return new Map(names);
}

export function languageColumns(rows: readonly Row[], code: string): LanguageColumns | undefined {
  const own = code.replace(/-.*/, "");
  const candidates = rows.slice(0, MOST_TITLES + 1);
  const index = candidates.findIndex(({ cells }) => cells.filter(Boolean).length > 1);
  const header = candidates[index]?.cells;
  if (!header) return undefined;
  const codes = codesByName(own);
  const languages = header.map((cell) => codes.get(folded(cell).replace(/ ?\b(translation|meaning)s?$/, "")));
  const translations = new Map(
    languages.flatMap((language, column) =>
      language && language !== own ? [[column, language] as const] : [],
    ),
  );
  // In a list without a header, "polir, polish" is a row like any other.
  const isHeading = (cell: string, column: number): boolean =>
    !/^\p{Ll}/u.test(cell) || headsWords(cell) || languages[column] === own;
  const isHeader = header.some(
    (cell, column) => cell && !translations.has(column) && isHeading(cell, column),
  );
  if (translations.size === 0 || !(isHeader || translations.size > 1)) return undefined;
  const body = rows.slice(index + 1);
  const texts = [...header.keys()].filter((column) => !languages[column] && holdsText(body, column));
  const named = texts.find((column) => headsWords(header[column] ?? ""));
  return {
    headings: index + 1,
    words: languages.includes(own) ? languages.indexOf(own) : (named ?? texts[0]),
    translations,
  };
}
