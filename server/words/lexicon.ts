// A language's guesses, held in little memory and read without holding up other requests.
import { readText, type Language } from "@/catalog/folder";
import { readBlocked } from "@/catalog/word-files";
import type { Lexicon } from "@/lib/games/definition";
import { parseWords } from "@/lib/language/lists";
import { makeWordFile, parseWordFile } from "@/lib/language/word-file";
import { identity, type Word } from "@/lib/letters/letters";
import { hash } from "@/lib/puzzle/hash";
import type { Goal } from "@/lib/puzzle/schedule";
import { mapYielding, whenFree } from "../yielding";

/** Words that score alike share a bucket, which is small enough to be packed as a page's word file at each lookup. */
const BUCKETS = 16_384;
/** Matches about 2,000 characters, up to the end of a line. */
const CHUNK = /[^]{1,2000}.*/g;

const bucketOf = (word: Word): number => hash(identity(word)) % BUCKETS;

/** All buckets as one block of bytes outside the heap, and where each one ends. */
type Buckets = { bytes: Buffer; ends: Uint32Array };

async function readBuckets(language: Language, goals: readonly Goal[]): Promise<Buckets> {
  const { letters, settings, folder } = language;
  const buckets = Array<string>(BUCKETS).fill("");
  function add(spelling: string): void {
    const word = letters.read(spelling);
    if (word.tiles.length === settings.length) buckets[bucketOf(word)] += `${spelling}\n`;
  }
  await mapYielding(goals, ({ spelling }) => add(spelling));
  const text = await whenFree(() => readText(folder, "guesses.txt"));
  await mapYielding(await whenFree(() => text.match(CHUNK) ?? []), (chunk) => parseWords(chunk).forEach(add));
  const parts = await mapYielding(buckets, (bucket) => Buffer.from(bucket));
  let end = 0;
  return whenFree(() => ({
    bytes: Buffer.concat(parts),
    ends: Uint32Array.from(parts, ({ length }) => (end += length)),
  }));
}

/** Accepts exactly the words of the daily length that a page accepts. */
export async function readLexicon(language: Language, goals: readonly Goal[]): Promise<Lexicon> {
  const { letters, settings } = language;
  const { bytes, ends } = await readBuckets(language, goals);
  const blockList = new Set(readBlocked(language).map(letters.normalize));
  function find(typed: Word): Word | undefined {
    const bucket = bucketOf(typed);
    const words = bytes.toString("utf8", ends[bucket - 1] ?? 0, ends[bucket]).match(/.+/g) ?? [];
    const blocked = words.filter((word) => blockList.has(letters.normalize(word)));
    const file = makeWordFile(words, [], letters, { anyGuess: settings.anyGuess, blocked });
    return parseWordFile(file, letters)?.find(typed);
  }
  return { letters, find };
}
