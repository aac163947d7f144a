import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { DIFFICULTIES, type Difficulty, type GameId } from "@/lib/games/game";
import { hasBegun, outcome } from "@/lib/games/play";
import { lengthsOf } from "@/lib/language/lengths";
import { makeAddress } from "@/lib/puzzle/address";
import { useSite } from "@/components/site/site";
import { usePreferences } from "@/components/site/use-preferences";
import type { Session, SessionState } from "./session";
import type { Ticket } from "@/browser/play/address";

function PracticeOptions({ ticket }: { ticket: Ticket }): ReactNode {
  const { t } = useTranslation();
  const lengths = lengthsOf(useSite().settings);
  const change = (options: Partial<Ticket>): void =>
    location.assign(makeAddress({ ...ticket, ...options, mode: "practice" }));
  return (
    <>
      {lengths.length > 1 && (
        <select
          className="chip"
          aria-label={t("game.length")}
          value={ticket.length ?? 0}
          onChange={(event) => change({ length: Number(event.target.value) })}
        >
          {ticket.game === "wordguess" && <option value={0}>{t("game.anyLength")}</option>}
          {lengths.map((count) => (
            <option key={count} value={count}>
              {t("count.letters", { count })}
            </option>
          ))}
        </select>
      )}
      {ticket.game === "mastermind" && (
        <button
          className="chip"
          aria-pressed={ticket.isograms ?? false}
          onClick={() => change({ isograms: !ticket.isograms })}
        >
          {t("game.traditional")}
        </button>
      )}
    </>
  );
}

type Props = {
  gameId: GameId;
  session: Session;
  state: SessionState;
  onResult: () => void;
  onGiveUp: () => void;
  children: ReactNode;
};

/** What can be set before the first move, and what can be done during and after the game. Children are the aids of a game in progress. */
export function Toolbar({
  gameId,
  session,
  state: { ticket, game },
  onResult,
  onGiveUp,
  children,
}: Props): ReactNode {
  const { t } = useTranslation();
  const preferred = usePreferences().difficulty[gameId] ?? "normal";
  const begun = game !== undefined && hasBegun(game);
  const over = game !== undefined && outcome(game) !== "playing";
  const isPractice = ticket?.mode === "practice" && !ticket.replay;
  return (
    <div className="flex shrink-0 flex-wrap items-center gap-1.5 px-3 pt-1.5">
      <select
        className="chip"
        aria-label={t("difficulty.label")}
        disabled={begun || !ticket}
        value={game?.difficulty ?? preferred}
        onChange={(event) => session.setDifficulty(event.target.value as Difficulty)}
      >
        {DIFFICULTIES.map((level) => (
          <option key={level} value={level}>
            {t(`difficulty.${level}`)}
          </option>
        ))}
      </select>
      {isPractice && !begun && <PracticeOptions ticket={ticket} />}
      <span className="flex flex-1 items-center justify-end gap-1.5">
        {!over && children}
        {!over && ticket && (game?.puzzle ?? ticket).mode !== "daily" && (
          <button className="chip" disabled={!game} onClick={onGiveUp}>
            {t("game.giveUp")}
          </button>
        )}
        {over && (
          <button className="chip" onClick={onResult}>
            {t("game.result")}
          </button>
        )}
        {over && isPractice && (
          <button className="chip button-main" onClick={session.playAgain}>
            {t("game.again")}
          </button>
        )}
      </span>
    </div>
  );
}
