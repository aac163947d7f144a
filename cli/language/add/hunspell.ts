// A Hunspell dictionary as a source of words.
import { existsSync } from "node:fs";
import { InputError } from "@/catalog/input-error";
import { decodeFile, markedEncoding } from "@/lib/text/decode";
import { MOST_ENTRIES } from "@/lib/word-reader/types";
import { declaredEncoding, parseHunspell } from "../build/affixes";
import { expand } from "../build/expand";
import { explain } from "../files/problems";
import { readBytes } from "../files/read-bytes";
import type { DroppedWords } from "./dropped-words";

export type HunspellDictionary = {
  /** Its entries, less the names. */
  stems: string[];
  /** Every form of up to so many characters, and those of them that are headwords. */
  forms: (longest: number) => { words: string[]; headwords: string[] };
};

const CAPITAL = /\p{Lu}/u;
const INNER_CAPITAL = /.\p{Lu}/u;

/**
 * The .aff names the pair's encoding. A byte-order mark or the flag overrides that, since it means the files were
 * converted.
 */
function hunspellPair(
  dic: string,
  aff: string,
  encoding: string | undefined,
  prefix: string,
): [Buffer, Buffer] {
  const [affBytes, dicBytes] = [readBytes(aff), readBytes(dic)];
  const declared = declaredEncoding(affBytes);
  const isResaved = [affBytes, dicBytes].some(markedEncoding) || encoding !== undefined;
  if (declared && !isResaved) return [affBytes, dicBytes];
  const textOf = (file: string, bytes: Buffer): string => {
    const decoded = decodeFile(bytes, encoding ?? declared);
    if ("text" in decoded) return decoded.text.normalize("NFC");
    throw new InputError(explain(file, { kind: "undecodable", encoding: decoded.undecodable }, prefix));
  };
  // Of two lines that set the same thing, the first counts.
  return [Buffer.from(`SET UTF-8\n${textOf(aff, affBytes)}\nFLAG UTF-8`), Buffer.from(textOf(dic, dicBytes))];
}

export function readHunspell(
  dic: string,
  encoding: string | undefined,
  prefix: string,
  dropped: DroppedWords,
): HunspellDictionary {
  const aff = ["aff", "AFF"].map((ending) => dic.replace(/dic$/i, ending)).find(existsSync);
  if (!aff)
    throw new InputError(`${dic}: a Hunspell dictionary needs its .aff file beside it, under the same name.`);
  const parsed = parseHunspell(...hunspellPair(dic, aff, encoding, prefix));
  if ("problem" in parsed) throw new InputError(`${aff}: ${parsed.problem}.`);
  const { hunspell } = parsed;
  const stems = hunspell.stems.map(({ word }) => word);
  const areRare = (pattern: RegExp): boolean =>
    stems.filter((word) => pattern.test(word)).length < stems.length / 2;
  // Where capitals are rare they mark names. Where they are common, as in German, only capitals inside a word do.
  const nameMark = [CAPITAL, INNER_CAPITAL].find(areRare);
  return {
    stems: stems.filter((stem) => !nameMark?.test(stem)),
    forms(longest) {
      const [words, headwords]: [string[], string[]] = [[], []];
      for (const { word, headword } of expand(hunspell, longest)) {
        if (nameMark?.test(headword)) dropped.drop("a name or an abbreviation", word);
        else if (words.push(word) > MOST_ENTRIES)
          throw new InputError(`${dic}: its affixes make too many forms. Give a shorter --length.`);
        else if (word === headword) headwords.push(word);
      }
      return { words, headwords };
    },
  };
}
