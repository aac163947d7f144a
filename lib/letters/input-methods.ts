// The rules that few languages have. The pages of the others are bundled without this file.
import { withReadings } from "./readings";
import type { LetterRules } from "./rules";
import { seriesTyping } from "./series";
import { telexTyping } from "./telex";
import type { Letters } from "./types";

export function withInputMethod(letters: Letters, { syllables, telex, series }: LetterRules): Letters {
  if (syllables) return withReadings(letters, syllables);
  if (series) return { ...letters, method: seriesTyping(letters, series) };
  return telex ? { ...letters, method: telexTyping(letters, telex) } : letters;
}
