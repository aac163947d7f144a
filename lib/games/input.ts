// What a key or a tap means for the row being typed.
import type { Refusal, Rules } from "./definition";
import { EMPTY_DRAFT, erase, incompleteness, pick, settle, typeText, type Draft } from "../letters/draft";
import { hasForeignLetter } from "../letters/keyboard";
import type { Letters } from "../letters/letters";

/** `pick` goes to a tile of the draft, and `step` to the one before or after the cursor. `whole` is the
 * text of a field that stands for the whole draft. `isKey` marks a physical key. */
export type Input =
  | { text: string; isKey?: boolean }
  | { whole: string }
  | { pick: number }
  | { step: number }
  | "Enter"
  | "Backspace";

type Meaning = { draft: Draft } | { move: string } | { refusal: Refusal };

function wordInput(input: Input, draft: Draft, length: number, letters: Letters): Meaning {
  const { method } = letters;
  if (input === "Backspace") return { draft: (method?.erase ?? erase)(draft, length) };
  if (input === "Enter") {
    const settled = settle(method?.settle?.(draft, length) ?? draft, length, letters);
    const reason = incompleteness(settled, length);
    return reason ? { refusal: { reason } } : { move: settled.tiles.join("") };
  }
  if ("whole" in input)
    return {
      draft:
        method?.type(EMPTY_DRAFT, input.whole, length) ?? typeText(EMPTY_DRAFT, input.whole, length, letters),
    };
  if (!("text" in input))
    return { draft: pick(draft, "pick" in input ? input.pick : draft.cursor + input.step, length) };
  const composed = method?.type(draft, input.text, length, input.isKey);
  if (composed) return { draft: composed };
  if (hasForeignLetter(input.text, letters)) return { refusal: { reason: "foreign" } };
  return { draft: typeText(draft, input.text, length, letters) };
}

/** A letter is a move by itself. */
function letterInput(input: Input, draft: Draft): Meaning {
  return typeof input === "object" && "text" in input && !/^[ _]$/.test(input.text)
    ? { move: input.text }
    : { draft };
}

export const MEANING_OF: Record<Rules["move"], typeof wordInput> = { word: wordInput, letter: letterInput };
