// What a key or a tap means for the row being typed.
import { EMPTY_DRAFT, erase, incompleteness, pick, settle, typeText, type Draft } from "../letters/draft";
import { hasForeignLetter } from "../letters/keyboard";
import type { Letters } from "../letters/letters";
import type { Refusal, Rules } from "./definition";

/**
 * Text comes `via` a physical key, a tap on the screen's keys, or a field that holds the whole row; without `via` it
 * is pasted or composed. `pick` goes to a tile of the draft, and `step` to the one before or after the cursor.
 */
export type Input =
  | { text: string; via?: "key" | "tap" | "field" }
  | { pick: number }
  | { step: number }
  | "Enter"
  | "Backspace"
  | "Clear";

type Meaning = { draft: Draft } | { move: string; draft?: never } | { refusal: Refusal; draft?: Draft };

/** Room beyond the row, to see whether the text would have filled more of it. */
const SPARE_TILES = 20;

function withText(draft: Draft, text: string, length: number, letters: Letters, isKey = false): Draft {
  const composed = letters.method?.type(draft, text, length, isKey);
  if (composed) return composed;
  const typed = typeText(draft, text, length, letters);
  return hasForeignLetter(text, letters) ? { ...typed, fault: "foreign" } : typed;
}

/** A word is never cut to fit and then played. One key too many is only ignored. */
function isTooLong(draft: Draft, text: string, length: number, letters: Letters): boolean {
  if (letters.read(text).tiles.length < 2) return false;
  const count = (room: number): number =>
    settle(withText(draft, text, room, letters), room, letters).tiles.filter(Boolean).length;
  return count(length + SPARE_TILES) > count(length);
}

function textInput(
  { text, via }: Extract<Input, { text: string }>,
  draft: Draft,
  length: number,
  letters: Letters,
): Meaning {
  const start = via === "field" ? EMPTY_DRAFT : draft;
  const typed = withText(start, text, length, letters, via === "key");
  const mayBeWord = via === "field" || via === undefined;
  const fault =
    typed.fault ?? (mayBeWord && isTooLong(start, text, length, letters) ? "too-long" : undefined);
  // A field's text is judged at Enter, since it may still be being composed.
  if (via === "field") return { draft: { ...typed, fault, fieldText: text } };
  if (fault === "foreign") return { refusal: { reason: fault } };
  return fault ? { refusal: { reason: fault }, draft: { ...typed, fault } } : { draft: typed };
}

function wordInput(
  input: Input,
  { fault, fieldText, ...draft }: Draft,
  length: number,
  letters: Letters,
): Meaning {
  const { method } = letters;
  if (input === "Clear") return { draft: EMPTY_DRAFT };
  if (input === "Backspace") return { draft: (method?.erase ?? erase)(draft, length) };
  if (input === "Enter") {
    const settled = settle(method?.settle?.(draft, length) ?? draft, length, letters);
    const reason = fault ?? incompleteness(settled, length);
    return reason ? { refusal: { reason } } : { move: settled.tiles.join("") };
  }
  if ("text" in input) {
    const meaning = textInput(input, draft, length, letters);
    // More text does not shorten a row that is too long.
    return fault && input.via !== "field" && !("refusal" in meaning)
      ? { refusal: { reason: fault } }
      : meaning;
  }
  return { draft: pick(draft, "pick" in input ? input.pick : draft.cursor + input.step, length) };
}

/** A letter is a move by itself. */
function letterInput(input: Input, draft: Draft): Meaning {
  return typeof input === "object" && "text" in input && !/^[ _]?$/.test(input.text)
    ? { move: input.text }
    : { draft };
}

export const MEANING_OF: Record<Rules["move"], typeof wordInput> = { word: wordInput, letter: letterInput };
