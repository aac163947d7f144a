import { readLetters } from "@/lib/letters/letter-reader";
import type { Letters } from "@/lib/letters/letters";
import type { Input } from "@/lib/games/input";

const HOLD_MS = 800;

/** Passes physical keys on to Wordguess a letter at a time. The `s` of a possible `sz` waits a moment, or for Enter. */
export function oneLetterAtATime(press: (input: Input) => void, letters: Letters): (input: Input) => void {
  let held = "";
  let timer: ReturnType<typeof setTimeout> | undefined;

  function take(text: string, isFinal: boolean): void {
    clearTimeout(timer);
    const read = readLetters(held + text, isFinal, letters);
    held = read.held;
    for (const letter of read.settled) press({ text: letter });
    if (letters.isTile(letters.normalize(held))) timer = setTimeout(() => take("", true), HOLD_MS);
  }

  return (input) => {
    if (input === "Backspace") held = "";
    else if (input === "Enter") take("", true);
    // Longer text is pasted, and is refused whole rather than played letter by letter.
    else if ("text" in input) return [...input.text].length === 1 ? take(input.text, false) : press(input);
  };
}
