import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Game, GameId } from "@/lib/game/game";
import { gameOf } from "@/lib/history/record";
import { dailyStatistics, resultOf } from "@/lib/history/statistics";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import { makeShareText } from "@/lib/share/share-text";
import { pathTo } from "../_site/paths";
import { useSite } from "../_site/site";
import { records } from "../_site/storage";
import { usePreferences } from "../_site/use-preferences";
import { CopyButton } from "../_ui/copy-button";
import { Dialog } from "../_ui/dialog";
import { ShareButton } from "../_ui/share-button";
import { Figures } from "./figures";
import { NextPuzzle } from "./next-puzzle";

type Props = { gameId: GameId; game: Game | undefined; onPlayToday: () => void; onClose: () => void };

/** The statistics, and once the game is over its word and the means to share it. */
export function ResultDialog({ gameId, game, onPlayToday, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const { locale, letters, settings } = useSite();
  const { highContrast, shareLink } = usePreferences();
  const [today] = useState(() => puzzleNumber(new Date()));
  const results = records
    .list(`${locale}/${gameId}/`)
    .flatMap((record) => resultOf(gameOf(record, letters)) ?? []);
  const result = game && resultOf(game);
  const figures = (
    <Figures
      statistics={dailyStatistics(results, today)}
      bars={{ from: 1, to: settings.tries[gameId] }}
      highlight={result?.won ? result.tries : undefined}
    />
  );
  if (!game || !result) {
    return (
      <Dialog title={t("stats.title")} onClose={onClose}>
        {figures}
      </Dialog>
    );
  }

  const link = shareLink ? location.origin + pathTo(locale) : undefined;
  const text = makeShareText(game, { direction: settings.direction, highContrast, link });
  return (
    <Dialog
      title={result.won ? t("result.won", { count: result.tries }) : t("result.lost")}
      onClose={onClose}
    >
      <div className="card py-3">
        <p className="text-muted text-xs">{t("result.word")}</p>
        <p className="text-2xl font-bold">{game.puzzle.answer.spelling}</p>
      </div>
      {figures}
      <CopyButton main label={t("share.copy")} text={text}>
        <ShareButton text={text} />
      </CopyButton>
      <NextPuzzle number={game.puzzle.number ?? 0} onPlayToday={onPlayToday} />
    </Dialog>
  );
}
