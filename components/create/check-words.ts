import type { Site } from "@/browser/site/site";
import { loadWords } from "@/browser/words/load-data";
import { lengthsOf } from "@/lib/language/lengths";
import { identity, type Word } from "@/lib/letters/letters";
import type { StringKey } from "@/lib/text/translate";

/** The string key of the reason why the text is refused and, if it has several words, the faulty one. */
type Problem = { problem: StringKey; word?: string };
/** The answers are in the dictionary's spelling. */
export type Checked = { answers: string[] } | Problem;

const BETWEEN_WORDS = /[,;،؛、，；]/;

/** A space also separates words, except that syllables are joined until they are long enough for one. */
function wordsIn(text: string, { letters, settings }: Site): string[] {
  return text.split(BETWEEN_WORDS).flatMap((part) => {
    const words: string[] = [];
    for (const piece of part.match(/\S+/g) ?? []) {
      const last = words.at(-1);
      const goesOn = letters.isPaired && last && letters.read(last).tiles.length < settings.length;
      words.push(goesOn ? `${words.pop()} ${piece}` : piece);
    }
    return words;
  });
}

async function findWord(text: string, site: Site): Promise<Word | Problem> {
  const typed = site.letters.read(text);
  const lengths = lengthsOf(site.settings);
  if (typed.tiles.length < Math.min(...lengths)) return { problem: "refusal.too-short" };
  if (typed.tiles.length > Math.max(...lengths)) return { problem: "refusal.too-long" };
  if (!lengths.includes(typed.tiles.length)) return { problem: "problem.bad-length" };
  try {
    const words = await loadWords(site, typed.tiles.length);
    if (!words.find(typed)) await words.missing(typed);
    return words.find(typed) ?? { problem: "refusal.not-a-word" };
  } catch {
    return { problem: "game.wordsFailed" };
  }
}

/** `counts` are the numbers of boards that the game is played with. */
export async function checkWords(text: string, counts: readonly number[], site: Site): Promise<Checked> {
  const takesMany = counts.some((count) => count > 1);
  const typed = takesMany ? wordsIn(text, site) : [text.trim()];
  if (!counts.includes(typed.length)) return { problem: "create.count" };
  const words: Word[] = [];
  for (const word of typed) {
    const found = await findWord(word, site);
    if ("problem" in found) return takesMany ? { ...found, word } : found;
    if (words.some(({ tiles }) => tiles.length !== found.tiles.length))
      return { problem: "create.sameLength", word };
    if (words.map(identity).includes(identity(found))) return { problem: "create.twice", word };
    words.push(found);
  }
  return { answers: words.map(({ spelling }) => spelling) };
}
