// The games' board, set up for a pack's word.
import type { Keyboard } from "@/lib/letters/rules";
import { keyboardFor } from "@/lib/pack/keys";
import type { Outline } from "@/lib/pack/outline";
import { withoutSigns, type Alphabet } from "@/lib/pack/spelling";
import { lettersToType } from "@/lib/pack/typing";
import type { BoardOptions } from "../board/mount";
import type { Page } from "../board/page";
import { hostedPlayArea } from "../board/play-area";
import { store } from "../store/store";
import { markupFor } from "./word-markup";

export function boardOptionsFor(page: Page, outline: Outline, alphabet: Alphabet): BoardOptions {
  const widened = (keyboard: Keyboard): Keyboard => keyboardFor(outline, alphabet, keyboard);
  const [first, ...others] = page.settings.keyboards;
  const own: Page = {
    ...page,
    letters: lettersToType(outline, alphabet, page.settings.letters),
    settings: { ...page.settings, keyboards: [widened(first), ...others.map(widened)] },
  };
  const adjust = markupFor(outline, alphabet.letters);
  return {
    page: own,
    // The board shows spaces and punctuation, so they need not be typed.
    clean: (text) => withoutSigns(text, own.letters),
    draw: (state) => adjust(hostedPlayArea(own, state, store.preferences())),
  };
}
