import { once } from "node:events";
import { readLanguage } from "@/catalog/folder";
import { InputError } from "@/catalog/input-error";
import { makePattern, score } from "@/lib/games/score";
import type { Letters, Word } from "@/lib/letters/letters";
import { inputLines } from "./input-lines";

function readWord(text: string, letters: Letters): Word {
  // A spreadsheet may put every cell in quotes.
  const word = letters.read(text.trim().replace(/^"(.*)"$/, "$1"));
  if (word.tiles.length === 0) throw new InputError("a word is missing");
  if (word.written === word.spelling)
    throw new InputError(`"${word.written}" is not in the word list, so give its reading`);
  const foreign = word.tiles.find((tile) => !letters.isTile(tile));
  if (foreign !== undefined)
    throw new InputError(
      `"${foreign}" in "${word.spelling}" is not a letter of this language (see --locale)`,
    );
  return word;
}

function scoreLine(line: string, letters: Letters): string {
  const [answerText = "", guessText] = line.split("\t");
  if (guessText === undefined) throw new InputError("expected an answer, a tab and a guess");
  const answer = readWord(answerText, letters);
  const guess = readWord(guessText, letters);
  if (answer.keys.length !== guess.keys.length) {
    throw new InputError(
      `"${answer.spelling}" has ${answer.keys.length} tiles, but "${guess.spelling}" has ${guess.keys.length}`,
    );
  }
  const scored = score(answer.keys, guess.keys);
  return `${scored.bulls}\t${scored.cows}\t${makePattern(scored)}`;
}

export async function scoreLines({ locale }: { locale: string }): Promise<void> {
  const { letters } = readLanguage(locale);
  let number = 0;
  for await (const line of inputLines()) {
    number += 1;
    if (line.trim() === "") continue;
    try {
      if (!process.stdout.write(`${scoreLine(line, letters)}\n`)) await once(process.stdout, "drain");
    } catch (error) {
      throw error instanceof InputError ? new InputError(`line ${number}: ${error.message}.`) : error;
    }
  }
}
