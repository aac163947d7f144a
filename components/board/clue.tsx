import type { ReactNode } from "react";

/** The clue above a board. */
export function Clue({ text = "" }: { text?: string }): ReactNode {
  return (
    <div aria-live="polite" className="shrink-0 px-3">
      {text && (
        <p
          data-clue
          dir="auto"
          className={`bg-meadow mb-1.5 rounded-xl px-3 py-2 text-center leading-tight font-medium wrap-anywhere ${text.length > 100 ? "text-[13px]" : ""}`}
        >
          {text}
        </p>
      )}
    </div>
  );
}
