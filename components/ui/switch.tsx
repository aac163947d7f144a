import type { ReactNode } from "react";

type Props = { label: string; on: boolean; onChange: (on: boolean) => void };

export function Switch({ label, on, onChange }: Props): ReactNode {
  return (
    <label className="flex min-h-9 items-center justify-between gap-3 font-semibold">
      <span className="min-w-0 break-words">{label}</span>
      <input
        type="checkbox"
        role="switch"
        checked={on}
        onChange={(event) => onChange(event.target.checked)}
        className="border-muted bg-key before:bg-muted checked:border-ink checked:bg-ink checked:before:bg-page flex h-7 w-12 shrink-0 cursor-pointer appearance-none items-center rounded-full border px-1 before:size-5 before:rounded-full checked:justify-end"
      />
    </label>
  );
}
