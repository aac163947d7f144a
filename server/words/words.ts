// The languages' words, read when first needed and then kept.
import { setImmediate } from "node:timers/promises";
import { listLocales, readGoals, readGuesses, readLanguage, type Language } from "@/catalog/folder";
import { readBlocked } from "@/catalog/word-files";
import type { Lexicon } from "@/lib/games/definition";
import { makeWordFile, parseWordFile, type WordList } from "@/lib/language/word-file";
import { identity, type Word } from "@/lib/letters/letters";
import { Refusal } from "@/lib/protocol/failure";
import { hash } from "@/lib/puzzle/hash";
import type { GoalLists } from "@/lib/puzzle/schedule";

/** Splitting a large list into tiles takes most of a second, for which no other request should wait. */
const WORDS_AT_ONCE = 1000;
/** For the same reason a list is kept in parts, each packed as a page's word file when a guess first needs it. */
const PARTS = 256;

type Loaded = Language & { goals: GoalLists };

const languages = new Map<string, Loaded>();
const lexicons = new Map<string, Promise<Lexicon>>();
let locales: Set<string> | undefined;

export function hasLanguage(code: string): boolean {
  locales ??= new Set(listLocales());
  return locales.has(code);
}

export function languageOf(code: string): Loaded {
  const known = languages.get(code);
  if (known) return known;
  if (!hasLanguage(code)) throw new Refusal("invalid", "This site has no such language.");
  const language = readLanguage(code);
  const loaded = { ...language, goals: readGoals(language) };
  languages.set(code, loaded);
  return loaded;
}

const partOf = (word: Word): number => hash(identity(word)) % PARTS;

/** Each part is one text, which takes a fraction of the memory of its words. */
async function readParts(language: Loaded): Promise<string[]> {
  const { letters, settings, goals } = language;
  const spellings = [...goals.all.map(({ spelling }) => spelling), ...readGuesses(language)];
  const parts = Array.from({ length: PARTS }, (): string[] => []);
  for (let start = 0; start < spellings.length; start += WORDS_AT_ONCE) {
    await setImmediate();
    for (const spelling of spellings.slice(start, start + WORDS_AT_ONCE)) {
      const word = letters.read(spelling);
      if (word.tiles.length === settings.length) parts[partOf(word)]?.push(spelling);
    }
  }
  return parts.map((words) => words.join("\n"));
}

async function makeLexicon(language: Loaded): Promise<Lexicon> {
  const { letters, settings } = language;
  const parts = await readParts(language);
  const options = { anyGuess: settings.anyGuess, blocked: readBlocked(language) };
  const lists: (WordList | undefined)[] = [];
  function find(typed: Word): Word | undefined {
    const part = partOf(typed);
    lists[part] ??= parseWordFile(
      makeWordFile(parts[part]?.match(/.+/g) ?? [], [], letters, options),
      letters,
    );
    return lists[part]?.find(typed);
  }
  return { letters, find };
}

/** Takes the words of the daily length just as a page does. */
export function lexiconOf(code: string): Promise<Lexicon> {
  const lexicon = lexicons.get(code) ?? makeLexicon(languageOf(code));
  lexicons.set(code, lexicon);
  lexicon.catch(() => lexicons.delete(code));
  return lexicon;
}
