import { Check, ChevronRight, X } from "lucide-react";
import { useId, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { shownKey } from "@/browser/play/address";
import { forgetShown } from "@/browser/play/forget-shown";
import { pageOf, pathTo } from "@/browser/site/paths";
import { describeEnding } from "@/lib/games/describe";
import { triesLeft } from "@/lib/games/play";
import { formatNumber } from "@/lib/language/localize";
import { useSite } from "../site/site";
import { useResults } from "../site/use-results";
import { useDay, type DayGame } from "../site/use-day";
import { useIsHydrated } from "../ui/use-is-hydrated";

function Streak({ id }: Pick<DayGame, "id">): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  const streak = useResults(id).value?.statistics.streak ?? 0;
  return streak > 0 && ` · ${t("stats.streak")}\u00a0${formatNumber(streak, ui)}`;
}

type RowProps = DayGame & { today: number; isNext: boolean; isBeside?: boolean };

function Row({ id, game, result, today, isNext, isBeside }: RowProps): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const textId = useId();
  const isKnown = useIsHydrated();

  function describeState(): string | undefined {
    if (!game) return undefined;
    if (result) return describeEnding(game, t);
    // Beside a board, a second count of tries would be taken for that board's.
    return isBeside ? t("archive.playing") : t("count.triesLeft", { count: triesLeft(game) });
  }

  const details = [
    // Beside a board there is room for only one of the two.
    !(isBeside && game) && t(`${id}.tagline`),
    describeState(),
  ];
  const Sign = result?.won ? Check : X;
  return (
    // On Today it has room for a second line of details, so that they move no other row when they come.
    <li
      data-today={id}
      className={`relative flex flex-wrap items-center gap-x-3 gap-y-1 ${isBeside ? "min-h-14 py-1.5" : "min-h-16 py-1"}`}
    >
      <p id={textId} className="min-w-0 flex-1 basis-20 leading-tight wrap-break-word @max-[13rem]:text-sm">
        <b className="block">{t(`${id}.name`)}</b>{" "}
        <span className="text-muted block text-sm first-letter:uppercase">
          {details.filter(Boolean).join(" · ")}
          {/* A new day may have ended a streak, with no change in the store. */}
          {isKnown && <Streak key={today} id={id} />}
        </span>
      </p>
      <a
        href={pathTo(locale, pageOf(id))}
        data-forgets={shownKey({ locale, game: id, mode: "daily" })}
        onClick={forgetShown}
        {...{ [isKnown ? "aria-describedby" : "aria-labelledby"]: textId }}
        className={`after:absolute after:inset-0 ${result ? "grid size-6 place-items-center" : `button min-h-9 px-3 text-sm ${game || (isNext && isKnown) ? "button-main" : ""}`}`}
      >
        {result ? (
          <Sign
            role="img"
            aria-label={t("game.result")}
            size={20}
            className={result.won ? "text-bull" : "text-muted"}
          />
        ) : isKnown ? (
          t(game ? "today.goOn" : "help.play")
        ) : (
          // The export cannot tell whether the game is still to play.
          <span className="grid place-items-center *:[grid-area:1/1]">
            <span className="invisible">{t("help.play")}</span>
            <ChevronRight size={18} className="rtl:rotate-180" />
          </span>
        )}
      </a>
    </li>
  );
}

/** The day's games, each with what it is, its state and its streak. A whole row is its link. */
export function DayList({ today, isBeside }: { today: number; isBeside?: boolean }): ReactNode {
  const day = useDay(today);
  const open = day.filter(({ result }) => !result);
  // A game under way stands out already, and so does a board.
  const next = isBeside || open.some(({ game }) => game) ? undefined : open[0];
  return (
    <ul className="card divide-line @container divide-y px-3 py-0.5">
      {day.map((each) => (
        <Row key={each.id} {...each} today={today} isNext={each === next} isBeside={isBeside} />
      ))}
    </ul>
  );
}
