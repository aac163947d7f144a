import { Check } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";

type Props = { label: string; text: string; main?: boolean; action?: string; children?: ReactNode };

function selectAll(field: HTMLTextAreaElement | null): void {
  field?.focus();
  field?.select();
}

/**
 * Copies text, and says so only once the browser has. Where it refuses, or has no clipboard (plain http),
 * the text is shown selected instead. Children are further buttons for the same row.
 */
export function CopyButton({ label, text, main, action = "copy", children }: Props): ReactNode {
  const { t } = useTranslation();
  const [attempt, setAttempt] = useState<{ text: string; copied: boolean; count: number }>();
  const result = attempt?.text === text ? attempt : undefined;

  async function copy(): Promise<void> {
    const count = (attempt?.count ?? 0) + 1;
    try {
      await navigator.clipboard.writeText(text);
      setAttempt({ text, copied: true, count });
    } catch {
      setAttempt({ text, copied: false, count });
    }
  }

  return (
    <div>
      <div className="flex flex-wrap gap-2 *:flex-1 *:basis-28">
        <button data-action={action} className={`button ${main ? "button-main" : ""}`} onClick={copy}>
          {result?.copied && <Check size={18} className="shrink-0" />}
          {label}
        </button>
        {children}
      </div>
      <p role="status" className="text-center text-sm not-empty:mt-2">
        {result && t(result.copied ? "share.copied" : "share.copyByHand")}
      </p>
      {result?.copied === false && (
        <textarea
          key={result.count}
          ref={selectAll}
          readOnly
          dir="ltr"
          aria-label={label}
          value={text}
          rows={Math.min(8, text.split("\n").length + 1)}
          className="field mt-2"
        />
      )}
    </div>
  );
}
