import type { Preferences } from "@/lib/history/preferences";
import type { Keyboard } from "@/lib/letters/rules";
import { useSite } from "./site";
import { type Site } from "@/browser/site/site";
import { usePreferences } from "./use-preferences";

/** The layout that the player has chosen for this language, else its first. */
export function keyboardOf({ locale, settings }: Site, { keyboards }: Preferences): Keyboard {
  return settings.keyboards.find(({ name }) => name === keyboards[locale]) ?? settings.keyboards[0];
}

export function useKeyboard(): Keyboard {
  return keyboardOf(useSite(), usePreferences());
}
