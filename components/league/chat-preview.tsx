import { useEffect, useMemo, useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { formatNumber } from "@/lib/language/localize";
import { playerFinder, type League } from "@/lib/league/alias";
import { answerFor, makePreview, type SenderNames } from "@/lib/league/preview";
import type { ChatResults } from "@/lib/league/chat-results";
import { isolated } from "@/lib/text/isolated";
import { useSite } from "../site/site";
import { SkippedList } from "./skipped-list";
import { UnsureList } from "./unsure-list";

type Props = {
  league: League;
  reading: ChatResults;
  typed: string;
  onConfirm: (answers: SenderNames) => void;
  onCancel: () => void;
};

export function ChatPreview({ league, reading, typed, onConfirm, onCancel }: Props): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const [named, setNamed] = useState<SenderNames["named"]>({});
  const answers = useMemo(() => ({ typed, named }), [typed, named]);
  const { counts, added, known } = useMemo(
    () => makePreview(league, reading, answers),
    [league, reading, answers],
  );
  const players = [...league.sheets, ...reading.sheets]
    .map(({ player }) => player)
    .map(playerFinder(league.aliases));
  const numeral = (count: number): string => formatNumber(count, locale);
  const games = reading.otherGames.map(([name, count]) => `${isolated(name)} (${numeral(count)})`);
  const hasResults = reading.found + reading.unsureCount > 0;
  const heading = useRef<HTMLHeadingElement>(null);

  // Scrolling could bring a button under the second tap of a double tap.
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  return (
    <div className="border-line mt-4 flex flex-col gap-3 border-t pt-3 text-sm">
      <h2 ref={heading} tabIndex={-1} className="text-base font-semibold outline-none">
        {hasResults || reading.skippedCount > 0
          ? t("league.added", { added: numeral(added), known: numeral(known) })
          : t("league.no-results")}
      </h2>
      {counts.length > 0 && (
        <ul aria-label={t("import.preview")} className="flex flex-col gap-1">
          {counts.map(([player, count]) => (
            <li key={player} className="flex justify-between gap-3">
              <bdi className="font-semibold wrap-anywhere">{player}</bdi>
              <span className="text-muted shrink-0">{t("import.games", { number: numeral(count) })}</span>
            </li>
          ))}
        </ul>
      )}
      {reading.unsureCount > 0 && (
        <UnsureList
          reading={reading}
          players={[...new Set(players)]}
          nameAt={(index) => answerFor(reading, answers, index)}
          onName={(index, name) => setNamed({ ...named, [index]: name })}
        />
      )}
      {games.length > 0 && (
        <p className="wrap-anywhere">{t("league.foreign", { games: games.join(" · ") })}</p>
      )}
      {reading.skippedCount > 0 && <SkippedList reading={reading} />}
      {hasResults && (
        <div className="flex flex-wrap gap-2 text-base *:flex-auto">
          <button
            className="button button-main"
            data-action="confirm"
            aria-disabled={added + known === 0}
            onClick={() => added + known > 0 && onConfirm(answers)}
          >
            {t("league.add")}
          </button>
          <button className="button" onClick={onCancel}>
            {t("import.cancel")}
          </button>
        </div>
      )}
    </div>
  );
}
