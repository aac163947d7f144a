// The files under `/{locale}/data/`. Each is named by its content, so it can be cached for good.
import { createHash } from "node:crypto";
import { readGoals, readGuesses, readLanguage } from "@/catalog/folder";
import { lengthsOf } from "@/lib/language/lengths";
import { makeWordFile } from "@/lib/language/word-file";

export type DataFile = { name: string; file: string; text: string };

const cache = new Map<string, DataFile[]>();

function dataFile(name: string, text: string): DataFile {
  return { name, text, file: `${name}.${createHash("sha256").update(text).digest("hex").slice(0, 10)}.txt` };
}

function makeDataFiles(code: string): DataFile[] {
  const language = readLanguage(code);
  const { letters, settings } = language;
  const lengthOf = (spelling: string): number => letters.read(spelling).tiles.length;
  const guesses = readGuesses(language).map((spelling) => ({ spelling, length: lengthOf(spelling) }));
  const goals = readGoals(language).all;
  return lengthsOf(settings).map((length) => {
    const accepted = guesses.filter((guess) => guess.length === length).map((guess) => guess.spelling);
    const answers = goals.filter((goal) => lengthOf(goal.spelling) === length);
    return dataFile(`words-${length}`, makeWordFile(accepted, answers, letters));
  });
}

export function dataFiles(code: string): DataFile[] {
  const files = cache.get(code) ?? makeDataFiles(code);
  cache.set(code, files);
  return files;
}
