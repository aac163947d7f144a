// The rules that few languages have. The pages of the others are bundled without this file.
import { withReadings } from "./readings";
import type { LetterRules } from "./rules";
import { telexTyping } from "./telex";
import type { Letters } from "./types";

export function withInputMethod(letters: Letters, { syllables, telex }: LetterRules): Letters {
  if (syllables) return withReadings(letters, syllables);
  return telex ? { ...letters, method: telexTyping(letters, telex) } : letters;
}
