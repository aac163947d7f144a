// The letters, direction and keyboards of a new language.
import { grid } from "@/lib/letters/grid";
import { listLocales, readLanguage, type Language } from "@/catalog/folder";
import { InputError } from "@/catalog/input-error";
import { REFERENCE_LOCALE } from "@/catalog/strings";
import type { Settings } from "@/lib/language/settings";
import { rowsOf } from "@/lib/letters/keyboard";
import { entries } from "@/lib/letters/letters";
import type { Keyboard } from "@/lib/letters/rules";
import { directionOf, inferLetters } from "./alphabet";
import { isWholeAlphabet, withoutDigraphs, withTypableDigraphs } from "./given-alphabet";
import { inferKeyboard } from "./keyboard";
import { ownCharacters } from "./own-characters";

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

/** The parent's system, with a row on top for any keys that it lacks. */
function extended({ direction, letters, keyboards }: Settings, given: readonly string[]): WritingSystem {
  const added = given.filter((key) => !entries(letters.alphabet).includes(key));
  if (added.length === 0) return { direction, letters, keyboards };
  const fold = Object.entries(letters.fold ?? {})
    .map(([key, folded]) => [
      key,
      entries(folded)
        .filter((letter) => !added.includes(letter))
        .join(" "),
    ])
    .filter(([, folded]) => folded);
  const withRow = (keyboard: Keyboard): Keyboard => {
    const rows = grid(added.filter((key) => !rowsOf(keyboard).flat().includes(key))).map((row) =>
      row.join(" "),
    );
    return {
      ...keyboard,
      rows: [...rows, ...keyboard.rows],
      ...(keyboard.secondRows && { secondRows: [...rows, ...keyboard.secondRows] }),
    };
  };
  const [first, ...others] = keyboards;
  return {
    direction,
    letters: withTypableDigraphs({
      ...letters,
      alphabet: [letters.alphabet, ...added].join(" "),
      ...(letters.fold && { fold: Object.fromEntries(fold) as Record<string, string> }),
    }),
    keyboards: [withRow(first), ...others.map(withRow)],
  };
}

/** `given` are the keys of --alphabet. */
export function inferWritingSystem(
  code: string,
  words: readonly string[],
  isShort: boolean,
  given: readonly string[],
): WritingSystem {
  const isWhole = isWholeAlphabet(given, words);
  const parent = parentOf(code)?.settings;
  if (parent && !isWhole) return extended(parent, given);

  const models = shippedLanguages(code).map(({ settings }) => settings.keyboards[0]);
  const own = ownCharacters(
    withoutDigraphs(words, given),
    code,
    models.map((model) => rowsOf(model).flat()),
  );
  // A mark that is part of a given key scores, so it is not also a mark for other letters.
  const letters = inferLetters(own.filter((one) => !(/\p{M}/u.test(one) && given.join("").includes(one))));
  const marks = entries(letters.marks);
  const keys = [...new Set([...(isWhole ? [] : entries(letters.alphabet)), ...given, ...marks])];
  if (keys.length > MOST_KEYS) {
    throw new InputError(
      `The words use ${keys.length} letters, and a keyboard has room for ${MOST_KEYS}. For a variety of a shipped language, use a code such as ko-class.`,
    );
  }
  const keyboard = inferKeyboard(keys, models, isShort && !isWhole);
  const alphabet = rowsOf(keyboard)
    .flat()
    .filter((key) => !marks.includes(key))
    .sort();
  return {
    direction: directionOf(alphabet),
    letters: withTypableDigraphs({
      ...letters,
      alphabet: alphabet.join(" "),
      ...(alphabet.join("").includes("'") && { replace: { "’": "'" } }),
    }),
    keyboards: [keyboard],
  };
}
