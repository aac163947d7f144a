// Reads a source of the format "list": plain text, with a word a line or words picked out by a pattern.
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { InputError } from "@/catalog/input-error";
import { parseWords } from "@/lib/language/lists";
import type { ListDictionary, ListSource } from "@/lib/language/sources";
import { entries } from "@/lib/letters/letters";
import { decodeFile } from "@/lib/text/decode";
import type { DictionaryEntry } from "./entry";
import { installAdvice, locate } from "./installed";

type TextSource = Omit<ListSource, "format" | "match">;

function filesOf(source: TextSource): string[] {
  const advice = installAdvice(source.package);
  const place = locate(source.path, advice);
  if (!statSync(place).isDirectory()) return [place];
  const wanted = new RegExp(source.files ?? "", "u");
  const files = readdirSync(place)
    .filter((name) => wanted.test(name))
    .map((name) => path.join(place, name))
    .filter((file) => statSync(file).isFile());
  if (files.length === 0)
    throw new InputError(`${source.path} has no file that matches ${wanted}. ${advice}`);
  return files;
}

function decode(file: string, encoding?: string): string {
  const bytes = readFileSync(file);
  const decoded = decodeFile(/\.[dg]z$/.test(file) ? gunzipSync(bytes) : bytes, encoding);
  if ("text" in decoded) return decoded.text;
  throw new InputError(
    `${file} cannot be read as ${decoded.undecodable}. Set its "encoding" in language.json.`,
  );
}

export function readLines(source: TextSource): string[] {
  const skip = source.skipLines ? new RegExp(source.skipLines, "u") : undefined;
  return filesOf(source)
    .flatMap((file) =>
      decode(file, source.encoding)
        .normalize("NFC")
        .split(/\r\n?|\n/),
    )
    .filter((line) => !skip?.test(line));
}

function wordFinder(source: ListSource): (line: string) => string[] {
  const match = source.match ? new RegExp(source.match, "gu") : undefined;
  return (line) => (match ? (line.match(match) ?? []) : parseWords(line));
}

export function readWordList(source: ListSource): string[] {
  return readLines(source).flatMap(wordFinder(source));
}

/** A list as a dictionary: its words, and the forms that its inflections make of them. */
export function* readListEntries(source: ListDictionary): Generator<DictionaryEntry> {
  const wordsOf = wordFinder(source);
  const headwordLines = new RegExp(source.headwordLines ?? "", "u");
  const rules = (source.inflections ?? []).map((rule) => ({ ...rule, lines: new RegExp(rule.lines, "u") }));
  for (const line of readLines(source)) {
    for (const headword of wordsOf(line)) {
      yield { word: headword, headword, guessOnly: !headwordLines.test(line) };
      for (const { lines, strip, add } of rules) {
        if (!headword.endsWith(strip) || !lines.test(line)) continue;
        const stem = headword.slice(0, headword.length - strip.length);
        for (const ending of entries(add)) yield { word: stem + ending, headword };
      }
    }
  }
}
