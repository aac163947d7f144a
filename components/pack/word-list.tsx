import type { ReactNode } from "react";

type Props = { label: string; words: readonly { text: string; clue: string }[] };

/** Words, each with its clue or a remark. A long list scrolls. */
export function WordList({ label, words }: Props): ReactNode {
  return (
    <ul tabIndex={0} aria-label={label} className="divide-line max-h-64 divide-y overflow-y-auto text-sm">
      {words.map(({ text, clue }, index) => (
        <li key={index} className="flex flex-wrap gap-x-3 py-1.5 wrap-anywhere">
          <bdi translate="no" className="min-w-24 font-semibold">
            {text}
          </bdi>
          <bdi className="text-muted">{clue}</bdi>
        </li>
      ))}
    </ul>
  );
}
