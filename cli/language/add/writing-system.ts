// The letters, direction and keyboards of a new language.
import { listLocales, readLanguage, type Language } from "@/catalog/folder";
import { InputError } from "@/catalog/input-error";
import { REFERENCE_LOCALE } from "@/catalog/strings";
import type { Settings } from "@/lib/language/settings";
import { rowsOf } from "@/lib/letters/keyboard";
import { entries } from "@/lib/letters/letters";
import { directionOf, inferLetters } from "./alphabet";
import { inferKeyboard } from "./keyboard";

export type WritingSystem = Pick<Settings, "direction" | "letters" | "keyboards">;

const MOST_KEYS = 100;

/** The finished languages, the reference one first. Provisional ones are guesswork, and no model for another. */
function shippedLanguages(except: string): Language[] {
  const codes = new Set([REFERENCE_LOCALE, ...listLocales()]);
  return [...codes]
    .filter((code) => code !== except)
    .map(readLanguage)
    .filter(({ settings }) => !settings.provisional);
}

/** The shipped language that a code such as `es-class` is a variety of. */
export function parentOf(code: string): Language | undefined {
  const [base = ""] = code.split("-");
  return base !== code && listLocales().includes(base) ? readLanguage(base) : undefined;
}

export function inferWritingSystem(code: string, words: readonly string[], isShort: boolean): WritingSystem {
  const parent = parentOf(code)?.settings;
  if (parent) return { direction: parent.direction, letters: parent.letters, keyboards: parent.keyboards };

  const letters = inferLetters(words);
  const marks = entries(letters.marks);
  const keys = [...entries(letters.alphabet), ...marks];
  if (keys.length > MOST_KEYS) {
    throw new InputError(
      `The words use ${keys.length} letters, and a keyboard has room for ${MOST_KEYS}. For a variety of a shipped language, use a code such as ko-class.`,
    );
  }
  const keyboard = inferKeyboard(
    keys,
    shippedLanguages(code).map(({ settings }) => settings.keyboards[0]),
    isShort,
  );
  const alphabet = rowsOf(keyboard)
    .flat()
    .filter((key) => !marks.includes(key))
    .sort();
  return {
    direction: directionOf(alphabet),
    letters: { ...letters, alphabet: alphabet.join(" ") },
    keyboards: [keyboard],
  };
}
