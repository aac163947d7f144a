// The files of a new language folder.
import { existsSync } from "node:fs";
import path from "node:path";
import { readJson, readOptionalText } from "@/catalog/folder";
import { score } from "@/lib/games/score";
import { safeExample, type WordPair } from "@/lib/language/example";
import { parseWords } from "@/lib/language/lists";
import type { Settings } from "@/lib/language/settings";
import { createLetters, isIsogram, type Word } from "@/lib/letters/letters";
import { makePin } from "../check/fingerprint";
import type { Blocked } from "./blocked";
import { parentOf } from "./writing-system";

export type NewLanguage = {
  code: string;
  folder: string;
  settings: Settings;
  goals: readonly string[];
  daily: readonly Word[];
  guesses: readonly string[];
  /** By file, and then by goal. */
  meanings: ReadonlyMap<string, ReadonlyMap<string, string>>;
  blocked: Blocked;
};

const NOTICE = `The word lists in this folder were made by "wordherd language add" from its owner's files, and are not reviewed.

Before you publish them, say here where the words come from, in which version, and under which licence.
`;

/** The pair that shows most of the rules: a repeated letter, a bull and a cow. */
function chooseExample(daily: readonly Word[]): WordPair {
  const words = daily.slice(0, 200);
  let best = { answer: "", guess: "", worth: -1 };
  for (const answer of words) {
    for (const guess of words) {
      const { bulls, cows } = score(answer.keys, guess.keys);
      const worth =
        (answer === guess ? 0 : 8) + (isIsogram(answer) ? 0 : 4) + Math.sign(bulls) + Math.sign(cows);
      if (worth > best.worth) best = { answer: answer.spelling, guess: guess.spelling, worth };
    }
  }
  return { answer: best.answer, guess: best.guess };
}

type Interface = { example?: { answer?: string; guess?: string } };

/** The folder's own strings stay, and so does their example while its words can be played and give no goal away. */
function interfaceStrings({ code, folder, settings, goals, daily, guesses }: NewLanguage): Interface {
  const letters = createLetters(code, settings.letters);
  const parent = parentOf(code);
  const own = existsSync(path.join(folder, "ui.json")) ? (readJson(folder, "ui.json") as Interface) : {};
  const isPlayable = (word: string): boolean =>
    letters.read(word).tiles.length === settings.length &&
    (guesses.includes(word) ||
      (settings.anyGuess === true && letters.read(word).tiles.every(letters.isTile)));
  const { answer = "", guess = "" } = own.example ?? {};
  const wanted = isPlayable(answer) && isPlayable(guess) ? { answer, guess } : chooseExample(daily);
  return {
    ...(parent && (readJson(parent.folder, "ui.json") as Interface)),
    ...own,
    example: { ...own.example, ...safeExample(wanted, { goals, guesses }, letters) },
  };
}

/** The file's own lines stay, unless the list has a new one for the word. */
function withMeanings(folder: string, file: string, fresh: ReadonlyMap<string, string>): string {
  const kept = readOptionalText(folder, file)
    .split(/\r\n?|\n/)
    .filter((line) => line.trim() && !fresh.has(parseWords(line)[0] ?? ""));
  return `${[...kept, ...[...fresh].map((entry) => entry.join("\t"))].join("\n")}\n`;
}

export function folderFiles(language: NewLanguage): Record<string, string> {
  const { code, folder, settings, goals, daily, guesses, meanings, blocked } = language;
  const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
  const lists = {
    daily: daily.map(({ spelling }) => ({ spelling })),
    all: goals.map((spelling) => ({ spelling })),
  };
  return {
    "language.json": json(settings),
    "ui.json": json(interfaceStrings(language)),
    "goals.txt": `${goals.join("\n")}\n`,
    "guesses.txt": `${guesses.join("\n")}\n`,
    "schedule.json": makePin(code, lists),
    ...Object.fromEntries([...meanings].map(([file, fresh]) => [file, withMeanings(folder, file, fresh)])),
    ...(blocked.words.length > 0 && { "blocked.txt": `${blocked.words.join("\n")}\n` }),
    NOTICE: NOTICE + blocked.credits.map((credit) => `\nblocked.txt draws on ${credit}.\n`).join(""),
  };
}
