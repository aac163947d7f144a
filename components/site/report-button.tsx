import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { WordReport } from "@/lib/protocol/reports";
import { useReport } from "./use-report";

type Props = { report: WordReport; label: string; className?: string };

/** One tap reports a word, and the button then says how that went. */
export function ReportButton({ report: word, label, className }: Props): ReactNode {
  const { t } = useTranslation();
  const { isOffered, outcome, report } = useReport();
  if (!isOffered) return null;
  return (
    <button
      data-action="report"
      aria-live="polite"
      className={className}
      // With the focus, Enter would press it again instead of playing.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => void report(word)}
    >
      {outcome ? t(outcome) : label}
    </button>
  );
}
