import { Check, X } from "lucide-react";
import { useId, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { rememberShown } from "@/browser/play/address";
import { pageOf, pathTo } from "@/browser/site/paths";
import { describeEnding } from "@/lib/games/describe";
import { triesLeft } from "@/lib/games/play";
import { formatNumber } from "@/lib/language/localize";
import { useSite } from "../site/site";
import { useResults } from "../site/use-results";
import { useDay, type DayGame } from "../site/use-day";

type RowProps = DayGame & { today: number; isNext: boolean; isBeside?: boolean };

function Row({ id, game, result, today, isNext, isBeside }: RowProps): ReactNode {
  const { t } = useTranslation();
  const { locale, ui } = useSite();
  const textId = useId();
  const { value: results } = useResults(id);
  const streak = results?.statistics.streak ?? 0;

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
    streak > 0 && `${t("stats.streak")}\u00a0${formatNumber(streak, ui)}`,
  ];
  const Sign = result?.won ? Check : X;
  return (
    <li data-today={id} className="relative flex min-h-14 flex-wrap items-center gap-x-3 gap-y-1 py-1.5">
      <p id={textId} className="min-w-0 flex-1 basis-20 leading-tight wrap-break-word @max-[13rem]:text-sm">
        <b className="block">{t(`${id}.name`)}</b>{" "}
        <span className="text-muted block text-sm first-letter:uppercase">
          {details.filter(Boolean).join(" · ")}
        </span>
      </p>
      <a
        href={pathTo(locale, pageOf(id))}
        // Otherwise the page goes back to the game that this tab left unfinished before midnight.
        onClick={() => rememberShown({ locale, game: id, mode: "daily", number: today })}
        aria-describedby={textId}
        className={`after:absolute after:inset-0 ${result ? "grid size-6 place-items-center" : `button min-h-9 px-3 text-sm ${game || isNext ? "button-main" : ""}`}`}
      >
        {result ? (
          <Sign
            role="img"
            aria-label={t("game.result")}
            size={20}
            className={result.won ? "text-bull" : "text-muted"}
          />
        ) : (
          t(game ? "today.goOn" : "help.play")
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
    // A new day may have ended a streak, with no change in the store.
    <ul key={today} className="card divide-line @container divide-y px-3 py-0.5">
      {day.map((each) => (
        <Row key={each.id} {...each} today={today} isNext={each === next} isBeside={isBeside} />
      ))}
    </ul>
  );
}
