import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { OpenPack } from "@/browser/pack/word-board";
import { formatDate, formatNumber } from "@/lib/language/localize";
import type { Course } from "@/lib/pack/course";
import { makeSummary } from "@/lib/pack/summary";
import { startOfDay } from "@/lib/puzzle/calendar";
import { useSite } from "../site/site";
import { CopyButton } from "../ui/copy-button";
import { ShareButton } from "../ui/share-button";
import { WordList } from "./word-list";

type Props = { open: OpenPack; course: Course; onAgain: () => void };

/** The pack's results, shown once no word is left to play for now. */
export function Summary({ open: { pack, words }, course, onAgain }: Props): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  const { results, missed, next, waitsFor } = course;
  const found = results.filter(({ isWon }) => isWon).length;
  const later = results.length - found - missed.length;
  const score = t("pack.found", {
    number: formatNumber(found, ui),
    total: formatNumber(results.length, ui),
  });
  const foundLater = later > 0 ? [t("pack.later", { number: formatNumber(later, ui) })] : [];
  const text = makeSummary(
    [[pack.title, t(`${pack.game}.name`)].filter(Boolean).join(" · "), score, ...foundLater],
    course,
  );
  const date = waitsFor !== undefined && formatDate(startOfDay(waitsFor), ui, "long");
  return (
    <>
      {date && <p className="card text-center font-semibold">{t("pack.comes", { date })}</p>}
      {results.length > 0 && !next && (
        <section className="card flex flex-col gap-3">
          <h2 className="text-center text-xl font-bold">{score}</h2>
          {later > 0 && <p className="text-muted -mt-2 text-center">{foundLater}</p>}
          <div aria-hidden className="flex flex-wrap justify-center gap-1">
            {results.map(({ index, isWon }) => (
              <i key={index} className={`size-4 rounded ${isWon ? "bg-bull" : "border-muted border"}`} />
            ))}
          </div>
          <CopyButton main label={t("share.copy")} text={text}>
            <ShareButton text={text} />
          </CopyButton>
        </section>
      )}
      {missed.length > 0 && !next && (
        <section className="card flex flex-col gap-3">
          <h2 className="font-bold">{t("pack.missed")}</h2>
          <WordList words={missed.flatMap((index) => words[index] ?? [])} label={t("pack.missed")} />
          <button data-action="again" className="button" onClick={onAgain}>
            {t("pack.again")}
          </button>
        </section>
      )}
    </>
  );
}
