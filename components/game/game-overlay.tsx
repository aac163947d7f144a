"use client";
// What React adds to a game that is already being played: the dialogs, the coach, and the day beside it.
import { useEffect, type ReactNode } from "react";
import { useStore } from "zustand";
import { running } from "@/browser/play/running";
import type { Session } from "@/browser/play/session";
import { dialogs } from "@/browser/site/dialogs";
import { pageOf } from "@/browser/site/paths";
import type { GameId } from "@/lib/games/game";
import { SiteDialogs, useOpenDialog } from "../layout/site-dialogs";
import { BoardHelp } from "../board/board-help";
import { Hints } from "../hints/hints";
import { LossNotice } from "../site/loss-notice";
import { DayBeside } from "../today/day-beside";
import { onDemand } from "../ui/on-demand";
import { useBrowserValue } from "../ui/use-browser-value";
import { useCoach } from "./use-coach";
import { useEarlyResult } from "./use-early-result";
import { usePrerenderNext } from "./use-prerender-next";
import { ReportRefused } from "./report-refused";

const GiveUpDialog = onDemand(async () => (await import("../board/give-up-dialog")).GiveUpDialog);
const ResultDialog = onDemand(async () => (await import("../result/result-dialog")).ResultDialog);

const PracticeClue = onDemand(async () => (await import("../meanings/practice-clue")).PracticeClue);

function Running({ gameId, session }: { gameId: GameId; session: Session }): ReactNode {
  const state = useStore(session.store);
  const dialog = useOpenDialog();
  useCoach(session, state);
  useEarlyResult(state);
  usePrerenderNext(state);
  // React comes when the player pauses, which is also the time for the rest of the words.
  const words = state.phase === "ready" && state.words;
  useEffect(() => session.fetchRest(), [session, words]);
  if (dialog === "give-up") return <GiveUpDialog onConfirm={() => session.send({ type: "give-up" })} />;
  if (dialog === "result")
    return <ResultDialog gameId={gameId} session={session} state={state} onClose={dialogs.close} />;
  return running.controller && <ReportRefused controller={running.controller} />;
}

function AskedClue({ session }: { session: Session }): ReactNode {
  const state = useStore(session.store);
  const isShown = state.phase === "ready" && state.request.clue && state.record?.finishedAt === undefined;
  return isShown && <PracticeClue answers={state.game.puzzle.answers} />;
}

export function GameOverlay({ gameId }: { gameId: GameId }): ReactNode {
  const session = useBrowserValue(() => running.session, undefined);
  return (
    <>
      <SiteDialogs page={pageOf(gameId)} />
      {session && <Running gameId={gameId} session={session} />}
      {session && running.controller && <BoardHelp controller={running.controller} />}
      {session && running.controller && <Hints session={session} controller={running.controller} />}
      {session && <AskedClue session={session} />}
      <DayBeside />
      <LossNotice isOverGame />
    </>
  );
}
