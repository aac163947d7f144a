import type { ReactNode } from "react";

type Props = { name: string; checked: boolean; onChoose: () => void; children: ReactNode };

/** One answer to a question of the import. */
export function RadioOption({ name, checked, onChoose, children }: Props): ReactNode {
  return (
    <label className="flex min-h-11 items-center gap-2.5 py-1">
      <input
        type="radio"
        name={name}
        className="accent-ink size-5 shrink-0"
        checked={checked}
        onChange={onChoose}
      />
      <span className="min-w-0">{children}</span>
    </label>
  );
}
