import { useCallback, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { describeEnding } from "@/lib/games/describe";
import type { GameId } from "@/lib/games/game";
import { dailyStatistics, resultOf } from "@/lib/history/statistics";
import { addressToShare, kindOf, makeAddress } from "@/lib/puzzle/address";
import { makeShareText } from "@/lib/share/share-text";
import type { Session } from "@/browser/play/session";
import type { State } from "@/lib/session/state";
import { loadResults } from "@/browser/store/results";
import { pageOf, pathTo } from "@/browser/site/paths";
import { useSite } from "../site/site";
import { usePreferences } from "../site/use-preferences";
import { CopyButton } from "../ui/copy-button";
import { Dialog } from "../ui/dialog";
import { ShareButton } from "../ui/share-button";
import { useAsync } from "../ui/use-async";
import { AnswerCard } from "./answer-card";
import { Figures } from "./figures";
import { NextPuzzle } from "./next-puzzle";
import { ReviewToggle } from "./review-toggle";

type Props = { gameId: GameId; session: Session; state: State; onClose: () => void };

/** The statistics, and once the game is over its word and the means to share it. */
export function ResultDialog({ gameId, session, state, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const { today } = state;
  const { game, request } = state.phase === "problem" ? {} : state;
  const { locale, letters, settings } = useSite();
  const { highContrast, shareLink } = usePreferences();
  const { value: results, failed } = useAsync(
    useCallback(() => loadResults(locale, gameId, letters), [locale, gameId, letters]),
  );
  const result = game && resultOf(game);
  const page = pathTo(locale, pageOf(gameId));
  const figures = failed ? (
    <p className="card">{t("stats.failed")}</p>
  ) : (
    <Figures
      statistics={results?.statistics ?? dailyStatistics([], today)}
      pending={!results}
      game={gameId}
      highlight={result?.won ? result.tries : undefined}
    />
  );
  if (!game || !result) {
    return (
      <Dialog title={t("stats.title")} onClose={onClose}>
        {figures}
        <a className="button" href={`${pathTo(locale, "stats")}?game=${gameId}`}>
          {t("stats.more")}
        </a>
      </Dialog>
    );
  }

  const link = shareLink ? location.origin + page + addressToShare(game.puzzle, today) : undefined;
  const text = makeShareText(game, { direction: settings.direction, highContrast, link });
  const isLive = request?.mode === "daily";
  return (
    <Dialog title={describeEnding(game, t)} onClose={onClose}>
      {game.puzzle.answers.map(({ spelling }) => (
        <AnswerCard key={spelling} spelling={spelling} />
      ))}
      {game.hinted && <p className="text-muted text-sm">{t("coach.hinted")}</p>}
      {game.puzzle.mode === "daily" && figures}
      <CopyButton main label={t("share.copy")} text={text}>
        <ShareButton text={text} />
        {request?.mode === "practice" && !request.replay ? (
          <button className="button" onClick={session.playAgain}>
            {t("game.again")}
          </button>
        ) : (
          <a
            className="button"
            href={page + makeAddress({ mode: "practice", ...kindOf(game.puzzle, settings.length) })}
          >
            {t("game.again")}
          </a>
        )}
      </CopyButton>
      <ReviewToggle game={game} />
      {isLive && <NextPuzzle number={request.number ?? 0} onPlayToday={() => session.openDay(today)} />}
    </Dialog>
  );
}
