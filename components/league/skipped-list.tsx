import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { formatNumber } from "@/lib/language/localize";
import type { SkipReason } from "@/lib/league/chat-lines";
import type { SentResult } from "@/lib/league/senders";
import type { StringKey } from "@/lib/text/translate";
import { useSite } from "../site/site";

const REASONS: Record<SkipReason, StringKey> = {
  "bad-rows": "league.bad-rows",
  contradicts: "league.contradicts",
  impossible: "league.impossible",
  archive: "league.archive",
  "bad-day": "problem.bad-day",
  "future-day": "problem.future-day",
};

type Props = { results: readonly SentResult[]; skippedCount: number };

export function SkippedList({ results, skippedCount }: Props): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  const skipped = results.filter(({ reason }) => reason);
  return (
    <details open={skippedCount <= 3}>
      <summary className="py-1 font-medium">
        {t("league.skipped", { number: formatNumber(skippedCount, ui) })}
      </summary>
      <ul className="flex flex-col gap-2">
        {skipped.map(({ sender, header, reason }, index) => (
          <li key={index} className="border-line flex flex-col items-start border-s-2 ps-2 wrap-anywhere">
            <bdi className="font-semibold">{sender}</bdi>
            <bdi className="text-muted">{header}</bdi>
            {reason && t(REASONS[reason])}
          </li>
        ))}
        {skippedCount > skipped.length && <li>…</li>}
      </ul>
    </details>
  );
}
