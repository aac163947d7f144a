// A word file of any kind, as its raw entries.
import { existsSync, readFileSync, statSync } from "node:fs";
import { InputError } from "@/catalog/input-error";
import { decodeFile, isEncoding, markedEncoding } from "@/lib/text/decode";
import { declaredEncoding, parseHunspell } from "../build/affixes";
import { expand } from "../build/expand";
import { MOST_ENTRIES, readTable, type TableOptions } from "./table";
import type { Tally } from "./tally";

/** `encodingFlag` is the flag that gives this file its `encoding`. */
export type FileOptions = TableOptions & { encoding?: string; encodingFlag: string };

const MOST_MEGABYTES = 50;
const CAPITAL = /\p{Lu}/u;

function readBytes(file: string): Buffer {
  if (!existsSync(file)) throw new InputError(`${file}: there is no such file.`);
  const stats = statSync(file);
  if (stats.isDirectory()) throw new InputError(`${file}: this is a folder, not a word list.`);
  if (stats.size > MOST_MEGABYTES * 2 ** 20)
    throw new InputError(`${file}: the file is over ${MOST_MEGABYTES} MB.`);
  return readFileSync(file);
}

function decode(file: string, bytes: Buffer, { encoding, encodingFlag }: FileOptions): string {
  if (/^(PK\x03\x04|\xd0\xcf\x11\xe0|%PDF|\x1f\x8b|\{\\rtf)/.test(bytes.toString("latin1", 0, 5))) {
    throw new InputError(
      `${file}: this is a workbook, document or archive. Save the words as CSV or plain text.`,
    );
  }
  if (encoding !== undefined && !isEncoding(encoding))
    throw new InputError(
      `${file}: "${encoding}" is not an encoding. Name one, as in ${encodingFlag} windows-1252.`,
    );
  const decoded = decodeFile(bytes, encoding);
  if ("text" in decoded) return decoded.text;
  throw new InputError(
    `${file}: the text is not ${decoded.undecodable}. Save it as UTF-8, or name its encoding, as in ${encodingFlag} windows-1252 or utf-16le.`,
  );
}

/** The .aff names the pair's encoding. A byte-order mark or the flag outranks it: the pair was saved again. */
function hunspellPair(dic: string, aff: string, options: FileOptions): [Buffer, Buffer] {
  const [affBytes, dicBytes] = [readBytes(aff), readBytes(dic)];
  const declared = declaredEncoding(affBytes);
  const isResaved = [affBytes, dicBytes].some(markedEncoding) || options.encoding !== undefined;
  if (declared && !isResaved) return [affBytes, dicBytes];
  const textOf = (file: string, bytes: Buffer): string =>
    decode(file, bytes, { ...options, encoding: options.encoding ?? declared }).normalize("NFC");
  // Of two lines that set the same thing, the first counts.
  return [Buffer.from(`SET UTF-8\n${textOf(aff, affBytes)}\nFLAG UTF-8`), Buffer.from(textOf(dic, dicBytes))];
}

function readHunspell(dic: string, options: FileOptions, mostTiles: number, tally: Tally): string[] {
  const aff = ["aff", "AFF"].map((ending) => dic.replace(/dic$/i, ending)).find(existsSync);
  if (!aff)
    throw new InputError(`${dic}: a Hunspell dictionary needs its .aff file beside it, under the same name.`);
  const parsed = parseHunspell(...hunspellPair(dic, aff, options));
  if ("problem" in parsed) throw new InputError(`${aff}: ${parsed.problem}.`);
  const { stems } = parsed.hunspell;
  // Where capitals are rare they mark names. Where they are not, as in German, they tell nothing.
  const dropsNames = stems.filter(({ word }) => CAPITAL.test(word)).length < stems.length / 2;
  const hasMarks = stems.some(({ word }) => /\p{M}/u.test(word));
  const forms: string[] = [];
  for (const { word, headword } of expand(parsed.hunspell, hasMarks ? 3 * mostTiles : mostTiles)) {
    if (dropsNames && CAPITAL.test(headword)) tally.drop("a name or an abbreviation", word);
    else if (forms.push(word) > MOST_ENTRIES)
      throw new InputError(`${dic}: its affixes make too many forms. Give a shorter --length.`);
  }
  return forms;
}

/** `mostTiles` keeps a dictionary's affixes from making millions of words that are too long to play. */
export function readEntries(file: string, options: FileOptions, mostTiles: number, tally: Tally): string[] {
  if (/\.aff$/i.test(file)) throw new InputError(`${file}: name the .dic file; its .aff is found beside it.`);
  if (/\.dic$/i.test(file)) return readHunspell(file, options, mostTiles, tally);
  return readTable(file, decode(file, readBytes(file), options), options, tally);
}
