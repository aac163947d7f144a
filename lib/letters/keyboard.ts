// Maps on-screen and physical keys to a language's letters.
import type { Keyboard } from "./rules";
import { entries, identity, type Letters, type Word } from "./letters";

/** The parts of a key event that decide what it types. */
export type KeyPress = { key: string; code: string; shiftKey: boolean };

/** The labels of a US keyboard, plain and with Shift, for the keys that are not letters. */
const US_LABELS: Record<string, string> = {
  Backquote: "`~",
  Minus: "-_",
  Equal: "=+",
  BracketLeft: "[{",
  BracketRight: "]}",
  Backslash: "\\|",
  Semicolon: ";:",
  Quote: "'\"",
  Comma: ",<",
  Period: ".>",
  Slash: "/?",
  ...Object.fromEntries([...")!@#$%^&*("].map((shifted, digit) => [`Digit${digit}`, `${digit}${shifted}`])),
};

export function rowsOf(keyboard: Keyboard, second = false): string[][] {
  return (second ? (keyboard.secondRows ?? []) : keyboard.rows).map(entries);
}

/**
 * Returns a function that finds the on-screen keys for a word, if it can be typed. A tile uses its own key if it
 * has one. Otherwise each character uses its own key, or that of the letter which it folds to.
 */
export function keysFor(keyboard: Keyboard, letters: Letters): (word: Word) => string[] | undefined {
  const available = new Set([...rowsOf(keyboard), ...rowsOf(keyboard, true)].flat());
  const keyFor = (character: string): string =>
    available.has(character) ? character : letters.read(character).keys.join("");
  return (word) => {
    const keys = word.tiles.flatMap((tile) => (available.has(tile) ? tile : [...tile].map(keyFor)));
    if (!keys.every((key) => available.has(key))) return undefined;
    // Wordguess takes one key a move.
    if (!word.keys.every((key) => available.has(key))) return undefined;
    return identity(letters.read(keys.join(""))) === identity(word) ? keys : undefined;
  };
}

/** Whether the text has a letter or a mark of the language. */
export function isTypable(text: string, letters: Letters): boolean {
  const carriers = ["", ...letters.alphabet];
  const { done, pending } = letters.convert(text);
  return pending !== "" || [...done].some((one) => carriers.some((carrier) => letters.isTile(carrier + one)));
}

/** Whether the text has a letter that the language lacks, as kanji are in a game of kana. */
export function hasForeignLetter(text: string, letters: Letters): boolean {
  return [...text.normalize("NFC")].some(
    (one) => /\p{L}/u.test(one) && letters.normalize(one) !== "" && !isTypable(one, letters),
  );
}

/** What a physical key types: itself in the language's own script, else the letter at its position. */
export function textOfKey({ key, code, shiftKey }: KeyPress, keyboard: Keyboard, letters: Letters): string {
  const isLatin = /^[\p{ASCII}\p{Script=Latin}]$/u.test(key);
  if (
    !keyboard.byPosition ||
    !isLatin ||
    (key === "_" && !keyboard.byPosition[key]) ||
    isTypable(key, letters)
  )
    return key;
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  const [plain = key, shifted = key] = letter ? letter.toLowerCase() + letter : (US_LABELS[code] ?? "");
  return (shiftKey ? keyboard.byPosition[shifted] : undefined) ?? keyboard.byPosition[plain] ?? key;
}
