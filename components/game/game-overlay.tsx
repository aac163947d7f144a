"use client";
import { useCallback, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { GameId } from "@/lib/games/game";
import { outcome } from "@/lib/games/play";
import type { ExampleWords } from "@/lib/language/example";
import { LetterBoard } from "@/app/_board/letter-board";
import { WordBoard } from "@/app/_board/word-board";
import { useDeduction } from "@/app/_coach/use-deduction";
import { ScreenKeyboard } from "@/app/_keyboard/screen-keyboard";
import { TypingField } from "@/app/_keyboard/typing-field";
import { useEarlyInput } from "@/app/_keyboard/use-early-input";
import { GameTabs } from "../layout/game-tabs";
import { Header } from "../layout/header";
import { pageOf, pathTo } from "@/browser/site/paths";
import { useSite } from "../site/site";
import { onDemand } from "../ui/on-demand";
import { Aids } from "@/app/_game/aids";
import { Announcer } from "@/app/_game/announcer";
import { Caption } from "@/app/_game/caption";
import { Notices } from "@/app/_game/notices";
import { RefusalToast } from "@/app/_game/refusal-toast";
import { Toolbar } from "@/app/_game/toolbar";
import { useGameDialog } from "@/app/_game/use-game-dialog";
import { useMarks } from "@/app/_game/use-marks";
import { useSession } from "@/app/_game/use-session";

const HelpDialog = onDemand(async () => (await import("@/app/_help/help-dialog")).HelpDialog);
const GiveUpDialog = onDemand(async () => (await import("./give-up-dialog")).GiveUpDialog);
const ResultDialog = onDemand(async () => (await import("../result/result-dialog")).ResultDialog);

export function GameScreen({ gameId, example }: { gameId: GameId; example: ExampleWords }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const [session, state] = useSession(gameId);
  const [dialog, setDialog] = useGameDialog(session, gameId);
  const openHelp = useCallback(() => setDialog("help"), [setDialog]);
  const openResult = useCallback(() => setDialog("result"), [setDialog]);
  const { ticket, problem, game } = state;
  const byLetter = gameId === "wordguess";
  useEarlyInput(byLetter, session.press);
  const Board = byLetter ? LetterBoard : WordBoard;
  const deduction = useDeduction(game);
  const { notes, keys } = useMarks(state, deduction?.proved);

  return (
    <div className="wide:max-w-4xl mx-auto flex h-dvh max-w-lg flex-col">
      <Header page={pageOf(gameId)} onHelp={openHelp} onStatistics={openResult} />
      <GameTabs page={pageOf(gameId)} />
      <main
        data-status={ticket && (game ? outcome(game) : "playing")}
        data-puzzle={ticket?.number}
        className="flex min-h-0 flex-1 flex-col"
      >
        <h1 className="sr-only">{t(`${gameId}.name`)}</h1>
        {problem ? (
          <div className="card m-3 flex flex-col gap-3">
            <p role="alert">{t(`problem.${problem}`)}</p>
            <a className="button button-main" href={pathTo(locale, pageOf(gameId))}>
              {t("game.playToday")}
            </a>
          </div>
        ) : (
          <div className="wide:grid wide:grid-cols-2 wide:grid-rows-[auto_1fr] flex min-h-0 flex-1 flex-col">
            <div className="wide:col-start-2">
              <Notices session={session} state={state} />
              <Toolbar
                gameId={gameId}
                session={session}
                state={state}
                onResult={openResult}
                onGiveUp={() => setDialog("give-up")}
              >
                <Aids session={session} state={state} wordsLeft={deduction?.left} />
              </Toolbar>
            </div>
            <div className="wide:row-span-2 wide:row-start-1 @container relative min-h-0 flex-1 px-2 pb-1">
              <TypingField byLetter={byLetter} press={session.press} />
              <RefusalToast refusal={state.refusal} />
              <Board
                gameId={gameId}
                session={session}
                notes={notes}
                state={state}
                caption={<Caption state={state} notes={notes} />}
              />
            </div>
            <ScreenKeyboard
              marks={keys}
              pencilled={notes !== undefined}
              lettersOnly={byLetter}
              press={session.press}
            />
          </div>
        )}
        <Announcer state={state} />
      </main>
      {(dialog === "help" || dialog === "welcome") && (
        <HelpDialog
          gameId={gameId}
          example={example}
          state={state}
          welcome={dialog === "welcome"}
          onClose={() => setDialog()}
        />
      )}
      {dialog === "give-up" && <GiveUpDialog onGiveUp={session.giveUp} onClose={() => setDialog()} />}
      {dialog === "result" && (
        <ResultDialog gameId={gameId} session={session} state={state} onClose={() => setDialog()} />
      )}
    </div>
  );
}
