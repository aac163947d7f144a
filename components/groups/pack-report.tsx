import { useQuery } from "@tanstack/react-query";
import { Check } from "lucide-react";
import { Fragment, useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { call } from "@/browser/api/call";
import { listen } from "@/browser/api/live";
import { formatNumber } from "@/lib/language/localize";
import { countMarks } from "@/lib/pack/marks";
import { missedBy, mostMissed, reportRows } from "@/lib/pack/report";
import { codeOf } from "@/lib/protocol/api-error";
import { GROUP_TOPIC } from "@/lib/protocol/groups";
import { PACK_ROUTES, PACK_TOPIC, type Given, type Report } from "@/lib/protocol/packs";
import type { StringKey } from "@/lib/text/translate";
import { queryClient } from "../query/client";
import { refetchThrottled } from "../query/live";
import { refreshGivenPacks } from "../site/pack-posting";
import { useSite } from "../site/site";
import { AskingButton } from "../ui/asking-button";
import { Dialog } from "../ui/dialog";
import { ErrorNote } from "../ui/error-note";
import { SaveTable } from "../ui/save-table";

const MOST_SHOWN = 10;

function Figures({ report, title }: { report: Report; title: string }): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  const of = (key: StringKey, number: number, total: number): string =>
    t(key, { number: formatNumber(number, ui), total: formatNumber(total, ui) });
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
        {of("pack.membersDone", members.filter(({ played }) => played === size).length, members.length)}
      </h3>
      <table className="w-full tabular-nums">
        <thead className="text-muted text-xs">
          <tr className="text-end *:font-normal">
            <th className="text-start">{labels.player}</th>
            <th>{labels.played}</th>
            <th className="ps-3">{labels.won}</th>
          </tr>
        </thead>
        {members.map(({ id, name, marks, played, found }) => (
          <tbody key={id}>
            <tr data-player={name} data-played={played} className="border-line border-t text-end *:py-1.5">
              <th scope="row" className="w-full text-start font-semibold wrap-anywhere">
                <bdi>{name}</bdi>{" "}
                {played === size && (
                  <Check role="img" aria-label={t("game.done")} size={16} className="text-bull inline" />
                )}
              </th>
              <td className="whitespace-nowrap">{of("pack.place", played, size)}</td>
              <td>{formatNumber(found, ui)}</td>
            </tr>
            {found < played && (
              <tr>
                <td colSpan={3} data-missed={name} className="pb-1.5 text-sm wrap-anywhere">
                  <span className="text-muted me-2">{labels.missed}</span>{" "}
                  {missedBy(marks, report.words).map((word, index) => (
                    <Fragment key={index}>
                      <bdi translate="no" className="bg-key mb-0.5 inline-block rounded-md px-1.5">
                        {word}
                      </bdi>{" "}
                    </Fragment>
                  ))}
                </td>
              </tr>
            )}
          </tbody>
        ))}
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
      <SaveTable name={title} rows={() => reportRows(report, labels)} />
    </>
  );
}

type Props = { given: Given; onClose: () => void };

/** A pack's results, kept live. */
export function PackReport({ given, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const input = { id: given.group, pack: given.id };
  const { data: report, error } = useQuery(
    { queryKey: ["pack-report", input], queryFn: () => call(PACK_ROUTES.readReport, input) },
    queryClient,
  );
  useEffect(() => {
    const stops = [PACK_TOPIC, GROUP_TOPIC].map((topic) =>
      listen(topic, () => refetchThrottled(["pack-report"])),
    );
    return () => stops.forEach((stop) => stop());
  }, []);
  return (
    <Dialog title={given.title || t("pack.report")} onClose={onClose}>
      {error && <ErrorNote code={codeOf(error)} />}
      {report && <Figures report={report} title={given.title || t("pack.report")} />}
      <AskingButton
        className="link text-muted min-h-11 self-center text-sm"
        label={t("stats.remove")}
        question={t("pack.withdrawAsk")}
        work={() => call(PACK_ROUTES.withdrawPack, input).then(refreshGivenPacks)}
      />
    </Dialog>
  );
}
