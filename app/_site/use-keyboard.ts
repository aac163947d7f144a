import type { Keyboard } from "@/lib/language/settings";
import { useSite } from "./site";
import { usePreferences } from "./use-preferences";

/** The layout that the player has chosen for this language, else its first. */
export function useKeyboard(): Keyboard {
  const { locale, settings } = useSite();
  const chosen = usePreferences().keyboards[locale];
  return settings.keyboards.find(({ name }) => name === chosen) ?? settings.keyboards[0];
}
