import type { ComponentProps, ReactNode } from "react";
import { splitIsolated } from "@/lib/text/isolated";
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

/** A sentence whose isolated parts are words of the puzzle. */
export function withPuzzleWords(text: string, className = "font-semibold in-[strong]:font-bold"): ReactNode {
  return splitIsolated(text).map((piece, index) =>
    index % 2 === 0 ? (
      piece
    ) : (
      <PuzzleWord key={index} className={className}>
        {piece}
      </PuzzleWord>
    ),
  );
}
