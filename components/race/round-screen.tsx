import { LogOut } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Page } from "@/browser/board/page";
import { isBroad } from "@/browser/pack/word-markup";
import type { RaceConnection } from "@/browser/race/connection";
import { roundOptions, roundSource } from "@/browser/race/source";
import { roundNumber } from "@/lib/race/race";
import type { RaceView, RoundView } from "@/lib/race/view";
import { BoardFrame } from "../layout/board-frame";
import { Clue } from "../board/clue";
import { HostedBoard } from "../board/hosted-board";
import { Rivals } from "./rivals";
import { RoundResult } from "./round-result";
import { useSecondsUntil } from "./use-seconds-until";
import { useWording } from "./use-wording";

const HURRY_SECONDS = 10;

type Props = {
  page: Page;
  connection: RaceConnection;
  race: RaceView;
  round: RoundView;
  notice: ReactNode;
};

/** One round: the countdown, the board, and then the standings. */
export function RoundScreen({ page, connection, race, round, notice }: Props): ReactNode {
  const { t } = useTranslation();
  const { figure, clock } = useWording();
  const [source] = useState(() => roundSource(connection));
  const [options] = useState(() => roundOptions(page, round));
  const untilStart = useSecondsUntil(connection, round.startsAt);
  const untilEnd = Math.min(race.seconds, useSecondsUntil(connection, round.endsAt));
  const isDone = race.board?.outcome !== "playing";
  const isCounting = untilStart > 0 && !isDone;
  const takesMoves = !isCounting && !isDone;

  useEffect(() => void scrollTo(0, 0), []);

  return (
    <BoardFrame
      page="race"
      title={`${t("race.title")}: ${t(`${race.game}.name`)}`}
      status={isCounting ? undefined : race.board?.outcome}
      isDone={isDone}
      isBroad={round.outline !== undefined && isBroad(round.outline)}
    >
      {notice}
      <div className="controls shrink-0">
        <p className="caption">
          <span>{t("race.round", { number: figure(roundNumber(race)), total: figure(race.rounds) })}</span>
        </p>
        {!round.isOver && (
          <span
            role="timer"
            aria-label={t("race.timeLeft")}
            className={`rounded-full px-2 font-bold tabular-nums ${untilEnd <= HURRY_SECONDS ? "bg-ink text-page" : "text-ink"}`}
          >
            {clock(untilEnd)}
          </span>
        )}
        <button data-open="give-up" className="tool" aria-label={t("race.leave")} title={t("race.leave")}>
          <LogOut size={20} className="rtl:-scale-x-100" />
        </button>
      </div>
      {!isDone && <Rivals race={race} />}
      {round.outline && <Clue text={isCounting ? "" : round.outline.clue} />}
      <HostedBoard source={source} options={options} isDone={isDone} isPaused={isCounting} />
      {isCounting && (
        <div
          aria-hidden
          className="bg-page absolute inset-x-0 top-20 bottom-0 grid place-content-center pb-40 text-center font-bold"
        >
          <span className="text-xl">{t("race.ready")}</span>
          <span className="text-8xl tabular-nums">{figure(untilStart)}</span>
        </div>
      )}
      <p aria-live="assertive" className="sr-only">
        {isCounting && figure(untilStart)}
        {takesMoves && untilEnd <= HURRY_SECONDS && `${t("race.timeLeft")}: ${clock(HURRY_SECONDS)}`}
      </p>
      {isDone && <RoundResult race={race} onStart={connection.startRound} />}
    </BoardFrame>
  );
}
