import type { ComponentProps, ReactNode } from "react";
import { useSite } from "./site";

/** The attributes of an element that holds tiles, keys or words of the puzzle, whatever the interface's language. */
export function usePuzzleLanguage(): { lang: string; dir: "ltr" | "rtl" } {
  const { locale, settings } = useSite();
  return { lang: locale, dir: settings.direction };
}

/** A word or letter of the puzzle, isolated from the sentence around it. */
export function PuzzleWord(props: ComponentProps<"bdi">): ReactNode {
  return <bdi translate="no" {...usePuzzleLanguage()} {...props} />;
}
