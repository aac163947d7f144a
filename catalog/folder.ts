// Reads language folders from disk, for the site's build and for the command. Folders are discovered, not registered.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { canonicalCode } from "@/lib/language/formats";
import { parseGoals, parseWords } from "@/lib/language/lists";
import { parseSettings, type Settings } from "@/lib/language/settings";
import { createLetters, type Letters } from "@/lib/letters/letters";
import { withDailyGoals, type Goal, type GoalLists } from "@/lib/puzzle/schedule";
import { InputError } from "./input-error";
import { localesFolder } from "./root";
import { jsonIn, textIn } from "./user-file";

export type Language = { code: string; folder: string; settings: Settings; letters: Letters };

export function listLocales(): string[] {
  return readdirSync(localesFolder())
    .filter((name) => !name.startsWith(".") && existsSync(path.join(localesFolder(), name, "language.json")))
    .sort();
}

/** An error in one file of a language folder. */
export function fileError(folder: string, file: string, problem: string): InputError {
  return new InputError(`locales/${path.basename(folder)}/${file}: ${problem}`);
}

export function readText(folder: string, file: string): string {
  if (!existsSync(path.join(folder, file))) throw fileError(folder, file, "the file is missing");
  return textIn(readFileSync(path.join(folder, file)), (problem) => fileError(folder, file, problem));
}

export function readOptionalText(folder: string, file: string): string {
  return existsSync(path.join(folder, file)) ? readText(folder, file) : "";
}

export function readOptionalWords(folder: string, file: string): string[] {
  return parseWords(readOptionalText(folder, file));
}

export function readJson(folder: string, file: string): unknown {
  return jsonIn(readText(folder, file), (problem) => fileError(folder, file, problem));
}

export function readLanguage(code: string): Language {
  const known = listLocales();
  if (!known.includes(code))
    throw new InputError(`There is no language "${code}". Choose from: ${known.join(", ")}.`);
  if (!canonicalCode(code))
    throw new InputError(`locales/${code}: name the folder by a language code, such as mi or en-class.`);
  const folder = path.join(localesFolder(), code);
  const parsed = parseSettings(readJson(folder, "language.json"));
  if ("problem" in parsed) throw fileError(folder, "language.json", parsed.problem);
  const letters = createLetters(code, parsed.settings.letters);
  const knowing = letters.knowing?.(() => readOptionalWords(folder, "guesses.txt"));
  return { code, folder, settings: parsed.settings, letters: knowing ?? letters };
}

export function readGuesses({ folder }: Language): string[] {
  return parseWords(readText(folder, "guesses.txt"));
}

export function readAllGoals({ folder }: Language): Goal[] {
  const parsed = parseGoals(readText(folder, "goals.txt"));
  if ("problem" in parsed) throw fileError(folder, "goals.txt", parsed.problem);
  return parsed.goals;
}

export function readGoals(language: Language): GoalLists {
  return withDailyGoals(readAllGoals(language), language.settings.length, language.letters);
}
