import { ChevronLeft, ChevronRight } from "lucide-react";
import { useMemo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { formatDate, formatDateRange } from "@/lib/language/localize";
import { PERIODS, spanOf, type Period, type Span } from "@/lib/league/period";
import { readScores, type ScoreSheet } from "@/lib/league/sheet";
import { isAveraged, makeCombinedTable } from "@/lib/league/table";
import { makeTableRows, makeTableText, type Labels } from "@/lib/league/table-text";
import { makeDate, puzzleNumber, startOfDay } from "@/lib/puzzle/calendar";
import { useSite } from "../site/site";
import { Choice } from "../ui/choice";
import { CopyButton } from "../ui/copy-button";
import { SaveTable } from "../ui/save-table";
import { StandingsTable } from "./standings-table";
import { SITE } from "@/lib/site/identity";
import type { StringKey } from "@/lib/text/translate";

/** `sheets` are of one language, and `subject` names them for a reader and `fileName` for a file. */
type Props = {
  sheets: readonly Pick<ScoreSheet, "player" | "game" | "days" | "easy">[];
  /** Players who are listed even with no result. */
  everybody?: readonly string[];
  /** The day whose period shows first. Without it that of the latest result does, since a chat may be old. */
  opensOn?: number;
  subject: string;
  fileName: string;
  period: Period;
  onPeriod: (period: Period) => void;
};

function describeSpan(period: Period, { first, last }: Span, ui: string): string {
  return period === "month"
    ? formatDate(startOfDay(first), ui, "month")
    : formatDateRange(startOfDay(first), startOfDay(last), ui);
}

export function PeriodChoice({ period, onPeriod }: Pick<Props, "period" | "onPeriod">): ReactNode {
  const { t } = useTranslation();
  const options = PERIODS.map((value) => ({ value, label: t(`league.${value}`) }));
  return <Choice hideLabel label={t("league.period")} options={options} value={period} onChange={onPeriod} />;
}

export function Standings(props: Props): ReactNode {
  const { sheets, everybody, opensOn, subject, fileName, period, onPeriod } = props;
  const { t } = useTranslation();
  const { ui } = useSite();
  const [day, setDay] = useState<number>();
  const { players, earliest, latest, today } = useMemo(() => {
    const players = sheets.map((sheet) => ({ ...sheet, scores: readScores(sheet) }));
    const today = puzzleNumber(new Date());
    const days = new Set<number>();
    for (const { scores } of players) scores.forEach((_, day) => days.add(day));
    const earliest = [...days].reduce((a, b) => Math.min(a, b), today);
    return { players, today, earliest, latest: [...days].reduce((a, b) => Math.max(a, b), earliest) };
  }, [sheets]);
  const span = spanOf(period, day ?? opensOn ?? latest);
  const table = makeCombinedTable(players, span, today, everybody);
  const when = period === "all" ? t("league.all") : describeSpan(period, span, ui);
  const title = `${SITE.name} · ${subject} · ${when}`;
  const labels: Labels = {
    player: t("league.player"),
    played: t("stats.played"),
    won: t("stats.won"),
    average: t("league.average"),
    streak: t("stats.streak"),
    daysWon: t("league.daysWon"),
    easy: t("difficulty.easy"),
  };
  const leftOut = new Set(players.flatMap(({ game }) => (isAveraged(game, players) ? [] : game)));
  const notes = [
    t("league.explain"),
    ...(table.some(({ easy }) => easy) ? [t("league.easyRule")] : []),
    ...[...leftOut].map((game) => t("league.notAveraged", { game: t(`${game}.name`) })),
  ];
  const savedName = `${fileName}-${period}${period === "all" ? "" : `-${makeDate(span.first)}`}`;

  function step(label: StringKey, Icon: typeof ChevronLeft, to: number, possible: boolean): ReactNode {
    return (
      <button
        className="icon-button aria-disabled:opacity-30"
        aria-label={t(label)}
        aria-disabled={!possible}
        onClick={() => possible && setDay(to)}
      >
        <Icon size={22} className="rtl:-scale-x-100" />
      </button>
    );
  }

  return (
    <>
      <PeriodChoice period={period} onPeriod={onPeriod} />
      {period !== "all" && (
        <div className="-my-1 flex items-center justify-between gap-2">
          {step("archive.previous", ChevronLeft, span.first - 1, span.first > earliest)}
          <h2 aria-live="polite" className="text-center font-semibold">
            {when}
          </h2>
          {step("archive.next", ChevronRight, span.last + 1, span.last < Math.max(today, latest))}
        </div>
      )}
      {table.length === 0 ? (
        <p className="card text-muted text-center">{t("league.nobody")}</p>
      ) : (
        <>
          <StandingsTable table={table} title={title} labels={labels} />
          <p className="text-muted text-sm">{notes.join(" ")}</p>
          <CopyButton main label={t("league.copy")} text={makeTableText(table, title, labels, ui)} />
          <SaveTable name={savedName} rows={() => makeTableRows(table, labels)} />
        </>
      )}
    </>
  );
}
