// The goals and guesses to solve: a language's own, or two files.
import { readFileSync, statSync } from "node:fs";
import GraphemeSplitter from "grapheme-splitter";
import { readGoals, readGuesses, readLanguage } from "@/catalog/folder";
import { InputError } from "@/catalog/input-error";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import { isActive } from "@/lib/puzzle/schedule";
import type { Keys } from "@/lib/solver/engine/feedback";
import { decodeFile } from "@/lib/text/decode";

export type ListOptions = { locale?: string; goals?: string; guesses?: string };
export type KeyedWord = { spelling: string; keys: Keys };
export type Lists = { goals: KeyedWord[]; guesses: KeyedWord[] };

const splitter = new GraphemeSplitter();

/** Tiles in any script: grapheme clusters, whatever their case. */
export function plainKeys(spelling: string): Keys {
  // Most lists are plain letters, and the splitter is slow.
  if (/^[ -~]*$/.test(spelling)) return spelling.toLowerCase().split("");
  return splitter.splitGraphemes(spelling).map((tile) => {
    // By way of the capital, so that ς is σ; but ß stays one tile.
    const capital = tile.toUpperCase();
    return (capital.length === tile.length ? capital : tile).toLowerCase();
  });
}

function readFile(file: string): string {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found) throw new InputError(`There is no file "${file}".`);
  if (found.isDirectory()) throw new InputError(`"${file}" is a folder, not a list of words.`);
  const decoded = decodeFile(readFileSync(file));
  if ("undecodable" in decoded)
    throw new InputError(`${file}: this is not ${decoded.undecodable} text; save the file as UTF-8.`);
  return decoded.text;
}

/** Every word must be as long as `model` or, without one, as the first. */
function readList(file: string, keysOf: (spelling: string) => Keys, model?: KeyedWord): KeyedWord[] {
  const entries: KeyedWord[] = [];
  for (const [index, line] of readFile(file)
    .split(/\r\n?|\n/)
    .entries()) {
    const [cell = ""] = line
      .replace(/[\ufeff\u200b\u200e\u200f\u00ad]/g, "")
      .trim()
      .split("\t");
    // A spreadsheet may put every cell in quotes.
    const spelling = cell
      .trim()
      .replace(/^"(.*)"$/, "$1")
      .normalize("NFC");
    if (spelling === "") continue;
    const fault = (problem: string): InputError => new InputError(`${file}, line ${index + 1}: ${problem}.`);
    if (/[\ufffd\p{Cc}]/u.test(spelling))
      throw fault("this line has a damaged or control character; save the file as UTF-8");
    if (/[\s,;]/.test(spelling)) throw fault("write one word a line, and any remark after a tab");
    const entry = { spelling, keys: keysOf(spelling) };
    const first = model ?? entries[0] ?? entry;
    if (entry.keys.length !== first.keys.length) {
      throw fault(
        `"${spelling}" has ${entry.keys.length} tiles, but "${first.spelling}" has ${first.keys.length}; all words must have one length`,
      );
    }
    entries.push(entry);
  }
  if (entries.length === 0) throw new InputError(`${file} has no words.`);
  return entries;
}

function languageLists(locale: string, today: number): Lists {
  const language = readLanguage(locale);
  const entryOf = (spelling: string): KeyedWord[] => {
    const { keys } = language.letters.read(spelling);
    return keys.length === language.settings.length ? [{ spelling, keys }] : [];
  };
  const goals = readGoals(language).daily.filter((goal) => isActive(goal, today));
  return {
    goals: goals.flatMap((goal) => entryOf(goal.spelling)),
    guesses: readGuesses(language).flatMap(entryOf),
  };
}

export function readLists({ locale, goals, guesses }: ListOptions): Lists {
  if (goals !== undefined && guesses !== undefined) {
    const letters = locale === undefined ? undefined : readLanguage(locale).letters;
    const keysOf = letters ? (spelling: string): Keys => letters.read(spelling).keys : plainKeys;
    const goalList = readList(goals, keysOf);
    return { goals: goalList, guesses: readList(guesses, keysOf, goalList[0]) };
  }
  if (locale === undefined || goals !== undefined || guesses !== undefined)
    throw new InputError("Give --locale, or both --goals and --guesses.");
  return languageLists(locale, Math.max(1, puzzleNumber(new Date())));
}
