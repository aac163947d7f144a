// What a key or a tap means for the row being typed.
import type { Refusal } from "@/lib/games/game";
import { erase, incompleteness, pick, settle, typeText, type Draft } from "@/lib/letters/draft";
import { hasForeignLetter } from "@/lib/letters/keyboard";
import type { Letters } from "@/lib/letters/letters";

/** `pick` goes to a tile of the draft, and `step` to the one before or after the cursor. */
export type Input = { text: string } | { pick: number } | { step: number } | "Enter" | "Backspace";

export type Effect = { draft: Draft } | { move: string } | { refusal: Refusal };

export function wordGameInput(input: Input, draft: Draft, length: number, letters: Letters): Effect {
  if (input === "Backspace") return { draft: erase(draft) };
  if (input === "Enter") {
    const settled = settle(draft, length, letters);
    const reason = incompleteness(settled, length);
    return reason ? { refusal: { reason } } : { move: settled.tiles.join("") };
  }
  if ("text" in input && hasForeignLetter(input.text, letters)) return { refusal: { reason: "foreign" } };
  if ("text" in input) return { draft: typeText(draft, input.text, length, letters) };
  return { draft: pick(draft, "pick" in input ? input.pick : draft.cursor + input.step, length) };
}

/** In Wordguess a letter is a move by itself. */
export function letterGameInput(input: Input, draft: Draft): Effect {
  return typeof input === "object" && "text" in input && !/^[ _]$/.test(input.text)
    ? { move: input.text }
    : { draft };
}
