"use client";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { GameId } from "@/lib/game/game";
import { outcome } from "@/lib/game/play";
import { startOfDay } from "@/lib/puzzle/calendar";
import { WordBoard } from "../_board/word-board";
import { ScreenKeyboard } from "../_keyboard/screen-keyboard";
import { TypingField } from "../_keyboard/typing-field";
import { Header } from "../_site/header";
import { useSite } from "../_site/site";
import { onDemand } from "../_ui/on-demand";
import { Announcer } from "./announcer";
import { Notices } from "./notices";
import { RefusalToast } from "./refusal-toast";
import { useGameDialog } from "./use-game-dialog";
import { useSession } from "./use-session";

const HelpDialog = onDemand(async () => (await import("../_help/help-dialog")).HelpDialog);
const ResultDialog = onDemand(async () => (await import("../_result/result-dialog")).ResultDialog);

export function GameScreen({ gameId }: { gameId: GameId }): ReactNode {
  const { t } = useTranslation();
  const { locale, settings } = useSite();
  const [session, state] = useSession(gameId);
  const [dialog, setDialog] = useGameDialog(session, gameId);
  const { number, today = 0, game } = state;
  const [keyboard] = settings.keyboards;
  const running = number !== undefined && number >= 1;
  const status = game ? outcome(game) : "playing";
  const date = running && startOfDay(number).toLocaleDateString(locale, { day: "numeric", month: "long" });

  return (
    <div className="wide:max-w-4xl mx-auto flex h-dvh max-w-lg flex-col">
      <Header page="" onHelp={() => setDialog("help")} onStatistics={() => setDialog("result")} />
      <main
        data-status={running ? status : undefined}
        data-puzzle={running ? number : undefined}
        className="flex min-h-0 flex-1 flex-col"
      >
        <h1 className="border-line mx-3 border-b pb-1.5 font-semibold">{t(`${gameId}.name`)}</h1>
        <Notices session={session} state={state} />
        {number !== undefined && !running ? (
          <p role="alert" className="card m-3">
            {t("problem.clock")}
          </p>
        ) : (
          <div className="wide:grid wide:grid-cols-2 wide:grid-rows-1 wide:items-end flex min-h-0 flex-1 flex-col">
            <div className="wide:h-full @container relative min-h-0 flex-1 px-2 pb-1">
              <TypingField label={t("board.input")} keyboard={keyboard} press={session.press} />
              <RefusalToast refusal={state.refusal} />
              <WordBoard
                state={state}
                length={settings.length}
                tries={game?.puzzle.tries ?? settings.tries[gameId]}
                caption={running && `${t("game.number", { number })} · ${date}`}
              />
            </div>
            <ScreenKeyboard keyboard={keyboard} press={session.press} />
          </div>
        )}
        <Announcer state={state} />
      </main>
      {(dialog === "help" || dialog === "welcome") && (
        <HelpDialog gameId={gameId} welcome={dialog === "welcome"} onClose={() => setDialog()} />
      )}
      {dialog === "result" && (
        <ResultDialog
          gameId={gameId}
          game={game}
          onPlayToday={() => session.open(today)}
          onClose={() => setDialog()}
        />
      )}
    </div>
  );
}
