// A board's physical keys, by the player's settings.
import { definitionOf } from "@/lib/games/definitions";
import type { GameId } from "@/lib/games/game";
import type { Input } from "@/lib/games/input";
import { keyboardOf, type Site } from "../site/site";
import { store } from "../store/store";
import { keepFocusInGame } from "./focus";
import { oneLetterAtATime } from "./letter-keys";
import { listenToTyping } from "./typing";

export function listenToKeys(
  page: Site & { game: GameId },
  field: HTMLInputElement,
  press: (input: Input) => void,
  signal?: AbortSignal,
): void {
  const byLetter = definitionOf(page).move === "letter";
  listenToTyping({
    field,
    letters: page.letters,
    byLetter,
    keyboard: () => keyboardOf(page, store.preferences()),
    holdsDraft: () => store.preferences().ownKeyboard && !byLetter,
    press: byLetter ? oneLetterAtATime(press, page.letters) : press,
    signal,
  });
  keepFocusInGame(field, () => store.preferences().ownKeyboard, signal);
}
