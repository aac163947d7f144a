// Reads a source of the format "list": plain text, with a word a line or words picked out by a pattern.
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { InputError } from "@/catalog/input-error";
import { parseWords } from "@/lib/language/lists";
import type { ListSource } from "@/lib/language/sources";
import { installAdvice, locate } from "./installed";

function filesOf(source: ListSource): string[] {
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

function decode(file: string, encoding = "utf-8"): string {
  const bytes = readFileSync(file);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${file} cannot be read as ${encoding}. Set its "encoding" in language.json.`);
  }
}

export function readWordList(source: ListSource): string[] {
  const skip = source.skipLines ? new RegExp(source.skipLines, "u") : undefined;
  const match = source.match ? new RegExp(source.match, "gu") : undefined;
  return filesOf(source)
    .flatMap((file) =>
      decode(file, source.encoding)
        .normalize("NFC")
        .split(/\r\n?|\n/),
    )
    .filter((line) => !skip?.test(line))
    .flatMap((line) => (match ? (line.match(match) ?? []) : parseWords(line)));
}
