import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { describeEnding } from "@/lib/games/describe";
import type { GameId } from "@/lib/games/game";
import { dailyStatistics, resultOf } from "@/lib/history/statistics";
import { addressToShare, practiceKindOf, makeAddress } from "@/lib/puzzle/address";
import { isPlayedOn } from "@/lib/puzzle/played-on";
import { makeShareText } from "@/lib/share/share-text";
import type { Session } from "@/browser/play/session";
import type { State } from "@/lib/session/state";
import { pageOf, pathTo } from "@/browser/site/paths";
import { queryFor } from "../layout/game-choice";
import { SitePicture } from "../layout/mascot";
import { useSite } from "../site/site";
import { useAccount } from "../site/use-account";
import { usePreferences } from "../site/use-preferences";
import { useResults } from "../site/use-results";
import { DayDone } from "../today/day-done";
import { CopyButton } from "../ui/copy-button";
import { Dialog } from "../ui/dialog";
import { onDemand } from "../ui/on-demand";
import { ShareButton } from "../ui/share-button";
import { Answers } from "./answers";
import { celebrate, throwConfetti } from "../ui/celebrate";
import { Everybody } from "./everybody";
import { Figures } from "./figures";
import { GameMilestones } from "./game-milestones";
import { KeepAdvice } from "./keep-advice";
import { NextGame } from "./next-game";
import { NextPuzzle } from "./next-puzzle";
import { ReviewToggle } from "./review-toggle";
import { StreakLine } from "./streak-line";

export { startReview } from "./use-review";

const GroupRank = onDemand(async () => (await import("../groups/group-rank")).GroupRank);

type Props = { gameId: GameId; session: Session; state: State; onClose: () => void };

/** The statistics, and once the game is over its word and the means to share it. */
export function ResultDialog({ gameId, session, state, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const { today } = state;
  const { game, request, record } = state.phase === "problem" ? {} : state;
  const { locale, settings } = useSite();
  const { highContrast, shareLink } = usePreferences();
  const { player } = useAccount();
  const { value: results, failed } = useResults(gameId);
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
    >
      {player && result?.won && game?.puzzle.mode === "daily" && <GroupRank puzzle={game.puzzle} />}
    </Figures>
  );
  const statsPage = pathTo(locale, "stats") + queryFor(gameId);
  if (!game || !result) {
    return (
      <Dialog title={t("stats.title")} onClose={onClose}>
        {figures}
        <a className="button" href={statsPage}>
          {t("stats.more")}
        </a>
      </Dialog>
    );
  }

  const link = shareLink ? location.origin + page + addressToShare(game.puzzle, today) : undefined;
  const text = makeShareText(game, { direction: settings.direction, highContrast, link });
  const isLive = request?.mode === "daily";
  const { mode, number } = game.puzzle;
  const isFresh = state.phase === "ready" && state.justPlayed === true;
  const playAgain =
    request?.mode === "practice" && !request.replay ? (
      <button className="button" onClick={session.playAgain}>
        {t("game.again")}
      </button>
    ) : (
      <a
        className="button"
        href={page + makeAddress({ mode: "practice", ...practiceKindOf(game.puzzle, settings.length) })}
      >
        {t("game.again")}
      </a>
    );
  const challenge = (
    <a className="button" href={pathTo(locale, "create") + queryFor(gameId)}>
      {t(mode === "challenge" ? "result.sendBack" : "create.title")}
    </a>
  );
  const picture = (
    <div ref={isFresh && result.won ? celebrate : undefined} className="wide:hidden">
      <SitePicture className="short:size-12 size-16" />
    </div>
  );
  return (
    <Dialog title={describeEnding(game, t)} picture={picture} onClose={onClose}>
      {isLive && <StreakLine result={result} results={results} />}
      {game.hinted && <p className="text-muted -mt-2 text-center text-sm">{t("coach.hinted")}</p>}
      {isPlayedOn(game.puzzle) && (
        <p className="text-muted -mt-2 text-center text-sm">{t("review.playedOn")}</p>
      )}
      {mode === "daily" && isFresh && number && <DayDone day={number} ref={throwConfetti} />}
      <Answers game={game} />
      <CopyButton main label={t("share.copy")} text={text}>
        <ShareButton text={text} />
      </CopyButton>
      <ReviewToggle game={game} />
      {number === undefined && (
        <div className="flex flex-wrap gap-2 *:flex-1 *:basis-28">
          {playAgain}
          {challenge}
        </div>
      )}
      <NextGame after={gameId} today={today} isDaily={isLive} />
      {record && <GameMilestones record={record} isFresh={isFresh} />}
      <Everybody game={game} today={today} />
      {mode === "daily" && figures}
      {results && <KeepAdvice streak={isLive ? results.statistics.streak : 0} />}
      <div className="flex flex-wrap gap-2 *:flex-1 *:basis-28">
        <a className="button" href={statsPage}>
          {t("stats.title")}
        </a>
        {number !== undefined && challenge}
      </div>
      {number !== undefined && playAgain}
      {isLive && <NextPuzzle number={request.number ?? 0} onPlayToday={() => session.openDay(today)} />}
    </Dialog>
  );
}
