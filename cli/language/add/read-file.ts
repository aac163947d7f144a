// A word file of any kind, as its raw entries.
import { existsSync, readFileSync, statSync } from "node:fs";
import { InputError } from "@/catalog/input-error";
import { encodingOf } from "@/lib/text/sniff";
import { parseHunspell } from "../build/affixes";
import { expand } from "../build/expand";
import { readTable, type TableOptions } from "./table";
import type { Tally } from "./tally";

export type FileOptions = TableOptions & { encoding?: string };

const LARGEST = 200 * 2 ** 20;
const MOST_FORMS = 20_000_000;
const CAPITAL = /\p{Lu}/u;

function readBytes(file: string): Buffer {
  if (!existsSync(file)) throw new InputError(`${file}: there is no such file.`);
  const stats = statSync(file);
  if (stats.isDirectory()) throw new InputError(`${file}: this is a folder, not a word list.`);
  if (stats.size > LARGEST) throw new InputError(`${file}: the file is over 200 MB.`);
  return readFileSync(file);
}

function decode(file: string, bytes: Buffer, encoding: string | undefined): string {
  if (/^(PK\x03\x04|\xd0\xcf\x11\xe0|%PDF|\x1f\x8b|\{\\rtf)/.test(bytes.toString("latin1", 0, 5))) {
    throw new InputError(
      `${file}: this is a workbook, document or archive. Save the words as CSV or plain text.`,
    );
  }
  try {
    return new TextDecoder(encoding ?? encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch (error) {
    if (error instanceof RangeError) throw new InputError(`--encoding: "${encoding}" is not an encoding.`);
    const found = encoding ? `not ${encoding}` : "neither UTF-8 nor UTF-16";
    throw new InputError(`${file}: the text is ${found}. Name its encoding, as in --encoding windows-1252.`);
  }
}

/** Hunspell's own encodings are named in the .aff. A pair that was saved again in another becomes UTF-8. */
function hunspellPair(dic: string, aff: string, encoding: string | undefined): [Buffer, Buffer] {
  const [affBytes, dicBytes] = [readBytes(aff), readBytes(dic)];
  const declared = /^(?:\xef\xbb\xbf)?SET\s+(\S+)/m.exec(affBytes.toString("latin1"))?.[1];
  const isWide = [affBytes, dicBytes].some((bytes) => encodingOf(bytes) !== "utf-8");
  if (declared && declared !== "UTF-8" && !isWide && !encoding) return [affBytes, dicBytes];
  const dicText = Buffer.from(decode(dic, dicBytes, encoding).normalize("NFC"));
  // Some UTF-8 dictionaries have flags that are raw bytes, so their .aff must not be decoded.
  if (declared && !isWide && !encoding) return [affBytes, dicText];
  return [Buffer.from(`SET UTF-8\n${decode(aff, affBytes, encoding)}`), dicText];
}

function readHunspell(dic: string, { encoding }: FileOptions, mostTiles: number, tally: Tally): string[] {
  const aff = ["aff", "AFF"].map((ending) => dic.replace(/dic$/i, ending)).find(existsSync);
  if (!aff)
    throw new InputError(`${dic}: a Hunspell dictionary needs its .aff file beside it, under the same name.`);
  const parsed = parseHunspell(...hunspellPair(dic, aff, encoding));
  if ("problem" in parsed) throw new InputError(`${aff}: ${parsed.problem}.`);
  const { stems } = parsed.hunspell;
  // Where capitals are rare they mark names. Where they are not, as in German, they tell nothing.
  const dropsNames = stems.filter(({ word }) => CAPITAL.test(word)).length < stems.length / 2;
  const hasMarks = stems.some(({ word }) => /\p{M}/u.test(word));
  const forms: string[] = [];
  for (const { word, headword } of expand(parsed.hunspell, hasMarks ? 3 * mostTiles : mostTiles)) {
    if (dropsNames && CAPITAL.test(headword)) tally.drop("a name or an abbreviation", word);
    else if (forms.push(word) > MOST_FORMS)
      throw new InputError(`${dic}: its affixes make too many forms. Give a shorter --length.`);
  }
  return forms;
}

/** `mostTiles` keeps a dictionary's affixes from making millions of words that are too long to play. */
export function readEntries(file: string, options: FileOptions, mostTiles: number, tally: Tally): string[] {
  if (/\.aff$/i.test(file)) throw new InputError(`${file}: name the .dic file; its .aff is found beside it.`);
  if (/\.dic$/i.test(file)) return readHunspell(file, options, mostTiles, tally);
  return readTable(file, decode(file, readBytes(file), options.encoding), options, tally);
}
