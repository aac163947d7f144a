import type { Input } from "@/lib/games/input";
import { readLetters } from "@/lib/letters/letter-reader";
import type { Letters } from "@/lib/letters/letters";

const HOLD_MS = 800;

/**
 * Passes typed text on a letter at a time. A letter that one more key could change, as the `s` of `sz` or the `d`
 * of Telex's `dd`, is held for a moment, or until Enter. `onHold` gets it to show.
 */
export function oneLetterAtATime(
  letters: Letters,
  play: (input: Input) => void,
  onHold: (letter: string) => void,
): (input: Input) => void {
  let held = "";
  let timer: ReturnType<typeof setTimeout> | undefined;

  function hold(keys: string): void {
    if (keys === held) return;
    held = keys;
    onHold(readLetters(keys, true, letters).settled.join(""));
  }

  function take(text: string, isFinal: boolean): void {
    clearTimeout(timer);
    const read = readLetters(held + text, isFinal, letters);
    hold(read.held);
    for (const letter of read.settled) play({ text: letter });
    const isLetter = readLetters(held, true, letters).settled.some(letters.isTile);
    if (isLetter) timer = setTimeout(() => take("", true), HOLD_MS);
  }

  return (input) => {
    if (input === "Backspace" || input === "Clear") hold("");
    else if (input === "Enter") take("", true);
    else if (!("text" in input)) return;
    else if (input.via !== "tap" && [...input.text].length === 1) take(input.text, false);
    else {
      take("", true);
      // Longer text is pasted, and is refused whole rather than played letter by letter.
      play(input);
    }
  };
}
