import { canonicalCode } from "./formats";
import { matchLocale } from "./match-locale";

export type LanguageName = {
  code: string;
  name: string;
  englishName: string;
  localName?: string;
  aliases?: string[];
};

/** For searching only. In a game, stripping marks would merge letters. */
function plain(text: string): string {
  return text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").trim();
}

/** Adds what the page's language calls each, which is the English name where Intl does not know. */
export function withLocalNames(languages: readonly LanguageName[], locale: string): LanguageName[] {
  const names = new Intl.DisplayNames([locale, "en"], { type: "language", fallback: "none" });
  return languages.map((language) => {
    const code = canonicalCode(language.code);
    return { ...language, localName: (code && names.of(code)) || language.englishName };
  });
}

/** The languages that have the search in a name or in their code: the player's first, then by name. */
export function findLanguages(
  languages: readonly LanguageName[],
  search: string,
  wanted: readonly string[],
): LanguageName[] {
  const offered = languages.map(({ code, aliases = [] }) => [code, ...aliases]);
  const own = [...new Set(wanted.flatMap((tag) => matchLocale([tag], offered) ?? []))];
  const sought = plain(search);
  const namesOf = ({ code, name, englishName, localName = name }: LanguageName): string[] =>
    [name, englishName, localName, code].map(plain);
  const start = (language: LanguageName): number =>
    namesOf(language).some((name) => name.startsWith(sought)) ? 0 : 1;
  const rank = ({ code }: LanguageName): number => (own.includes(code) ? own.indexOf(code) : own.length);
  return languages
    .filter((language) => namesOf(language).some((name) => name.includes(sought)))
    .sort((a, b) => start(a) - start(b) || rank(a) - rank(b) || a.name.localeCompare(b.name, "en"));
}
