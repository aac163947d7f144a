import type { ReactNode } from "react";
import { PuzzleWord } from "../site/puzzle-word";

type Props = { label: string; words: readonly { text: string; clue: string }[] };

/** Words, each with its clue or a remark. A long list scrolls. */
export function WordList({ label, words }: Props): ReactNode {
  return (
    <ul tabIndex={0} aria-label={label} className="divide-line max-h-64 divide-y overflow-y-auto text-sm">
      {words.map(({ text, clue }, index) => (
        <li key={index} className="flex flex-wrap gap-x-3 py-1.5 wrap-anywhere">
          <PuzzleWord dir="auto" className="min-w-24 font-semibold">
            {text}
          </PuzzleWord>
          <bdi className="text-muted">{clue}</bdi>
        </li>
      ))}
    </ul>
  );
}
