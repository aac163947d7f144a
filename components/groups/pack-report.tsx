import { useQuery } from "@tanstack/react-query";
import { Check } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { call } from "@/browser/api/call";
import { formatNumber } from "@/lib/language/localize";
import { countMarks } from "@/lib/pack/marks";
import { makeReportCsv, mostMissed } from "@/lib/pack/report";
import { codeOf } from "@/lib/protocol/api-error";
import { PACK_ROUTES, type Given, type Report } from "@/lib/protocol/packs";
import type { StringKey } from "@/lib/text/translate";
import { queryClient, refetch } from "../query/client";
import { useSite } from "../site/site";
import { AskingButton } from "../ui/asking-button";
import { Dialog } from "../ui/dialog";
import { download } from "../ui/download";
import { ErrorNote } from "../ui/error-note";

const MOST_SHOWN = 10;

function Figures({ report }: { report: Report }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const of = (key: StringKey, number: number, total: number): string =>
    t(key, { number: formatNumber(number, locale), total: formatNumber(total, locale) });
  const size = report.words.length;
  const members = report.members.map((member) => ({ ...member, ...countMarks(member.marks) }));
  const missed = mostMissed(report).slice(0, MOST_SHOWN);
  const labels = {
    player: t("league.player"),
    played: t("stats.played"),
    won: t("stats.won"),
    missed: t("pack.missed"),
  };
  return (
    <>
      <h3 className="font-bold">
        {of("pack.finished", members.filter(({ played }) => played === size).length, members.length)}
      </h3>
      <table className="w-full tabular-nums">
        <thead className="text-muted text-xs">
          <tr className="text-end *:font-normal">
            <th className="text-start">{labels.player}</th>
            <th>{labels.played}</th>
            <th className="ps-3">{labels.won}</th>
          </tr>
        </thead>
        <tbody>
          {members.map(({ id, name, played, found }) => (
            <tr
              key={id}
              data-player={name}
              data-played={played}
              className="border-line border-t text-end *:py-1.5"
            >
              <th scope="row" className="w-full text-start font-semibold wrap-anywhere">
                <bdi>{name}</bdi>{" "}
                {played === size && (
                  <Check role="img" aria-label={t("game.done")} size={16} className="text-bull inline" />
                )}
              </th>
              <td className="whitespace-nowrap">{of("pack.place", played, size)}</td>
              <td>{formatNumber(found, locale)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {missed.length > 0 && <h3 className="font-bold">{t("pack.mostMissed")}</h3>}
      <ol className="empty:hidden">
        {missed.map(({ index, word, missed, played }) => (
          <li key={index} className="border-line flex justify-between gap-3 border-t py-1.5">
            <bdi translate="no" className="font-semibold wrap-anywhere">
              {word}
            </bdi>
            <span className="shrink-0 tabular-nums">{of("pack.place", missed, played)}</span>
          </li>
        ))}
      </ol>
      <button
        className="button"
        onClick={() => download("pack.csv", makeReportCsv(report, labels), "text/csv")}
      >
        {t("league.csv")}
      </button>
    </>
  );
}

type Props = { given: Given; onChange: () => void; onClose: () => void };

/** `given` is a new object after each event, and the report is then read again. */
export function PackReport({ given, onChange, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const input = { id: given.group, pack: given.id };
  const { data: report, error } = useQuery(
    { queryKey: ["pack-report", input], queryFn: () => call(PACK_ROUTES.readReport, input) },
    queryClient,
  );
  const reported = useRef(given);
  useEffect(() => {
    if (reported.current !== given) refetch(["pack-report"]);
    reported.current = given;
  }, [given]);
  return (
    <Dialog title={given.title || t("pack.report")} onClose={onClose}>
      {error && <ErrorNote code={codeOf(error)} />}
      {report && <Figures report={report} />}
      <AskingButton
        className="link text-muted min-h-11 self-center text-sm"
        label={t("stats.remove")}
        question={t("pack.withdrawAsk")}
        work={() => call(PACK_ROUTES.withdrawPack, input).then(onChange)}
      />
    </Dialog>
  );
}
