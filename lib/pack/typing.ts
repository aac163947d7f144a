// Telex for a pack, whose answers may be phrases, or words of another language.
import { erase, typeText, type Draft } from "../letters/draft";
import { hasForeignLetter } from "../letters/keyboard";
import type { LetterRules } from "../letters/rules";
import { telexTyping } from "../letters/telex";
import type { InputMethod, Letters } from "../letters/types";
import type { Outline } from "./outline";
import type { Alphabet } from "./spelling";

type Edit = (word: Draft, room: number) => Draft | undefined;

function inLastWord(draft: Draft, length: number, edit: Edit): Draft | undefined {
  const { tiles, cursor } = draft;
  const start = Math.min(draft.wordStart ?? 0, cursor);
  const word = edit({ ...draft, tiles: tiles.slice(start), cursor: cursor - start }, length - start);
  if (!word) return undefined;
  return {
    ...word,
    tiles: [...tiles.slice(0, start), ...word.tiles],
    cursor: start + word.cursor,
    wordStart: start,
  };
}

/** A space or a sign, which arrives as empty text, ends a word: later keys leave it alone. */
function wordByWord(method: InputMethod, letters: Letters): InputMethod {
  return {
    ...method,
    type(draft, text, length, isKey) {
      if (text === "") return { tiles: draft.tiles, cursor: draft.cursor, wordStart: draft.cursor };
      return inLastWord(
        draft,
        length,
        (word, room) =>
          method.type(word, text, room, isKey) ??
          (hasForeignLetter(text, letters) ? undefined : typeText(word, text, room, letters)),
      );
    },
    erase: (draft) => ({ ...erase(draft), wordStart: draft.wordStart }),
    settle: (draft, length) => inLastWord(draft, length, (word, room) => method.settle?.(word, room)),
  };
}

/** The word's letters, with the language's Telex unless the word or its pack seems to be in another language. */
export function lettersToType({ isNative }: Outline, { letters }: Alphabet, { telex }: LetterRules): Letters {
  return telex && isNative
    ? { ...letters, method: wordByWord(telexTyping(letters, telex), letters) }
    : letters;
}
