import type { Preferences } from "@/lib/history/preferences";

/** Sets the attributes that the style sheet reads. It is also inlined into pages, so it uses only its argument. */
export function applyLook({ theme, highContrast, large }: Partial<Preferences>): void {
  const look = {
    theme: theme ?? "system",
    contrast: highContrast ? "high" : "normal",
    size: large ? "large" : "normal",
  };
  const { dataset } = document.documentElement;
  // Setting an attribute here, even to its own value, has the whole page styled again.
  for (const [name, value] of Object.entries(look)) if (dataset[name] !== value) dataset[name] = value;
}

type Source = { preferences: () => Preferences; subscribe: (listener: () => void) => () => void };

export function followLook({ preferences, subscribe }: Source): () => void {
  const apply = (): void => applyLook(preferences());
  apply();
  return subscribe(apply);
}
