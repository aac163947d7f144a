import { useLayoutEffect, useState } from "react";
import type { GameId } from "@/lib/games/game";
import { isUntouched } from "@/lib/history/rollover";
import { changePreferences, preferences } from "@/components/site/use-preferences";
import type { Session } from "./session";

/** `welcome` is the rules on a first visit. */
export type GameDialog = "welcome" | "help" | "result" | "give-up";

/** Long enough to see the last row turn. */
const RESULT_DELAY_MS = 700;

/** The game's open dialog. The rules open by themselves on a first visit, and the result at the end. */
export function useGameDialog(
  session: Session,
  gameId: GameId,
): [GameDialog | undefined, (dialog?: GameDialog) => void] {
  const [dialog, setDialog] = useState<GameDialog>();

  // A layout effect, so that it is listening before the session starts.
  useLayoutEffect(() => {
    let before = session.state;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const unsubscribe = session.subscribe(() => {
      const { ticket, draft, record, game } = session.state;
      const { rulesSeen } = preferences();
      const opened = ticket !== before.ticket;
      if (opened) {
        clearTimeout(timer);
        const welcome = !rulesSeen.includes(gameId) && ticket !== undefined;
        if (welcome) changePreferences({ rulesSeen: [...rulesSeen, gameId] });
        setDialog(welcome ? "welcome" : undefined);
      }
      if (draft.tiles.length > 0 || (record && !isUntouched(record)))
        setDialog((open) => (open === "welcome" ? undefined : open));
      if (record?.finishedAt !== undefined && (opened || before.record?.finishedAt === undefined)) {
        timer = setTimeout(
          () => setDialog((open) => open ?? "result"),
          opened || !before.game || game?.gaveUp ? 0 : RESULT_DELAY_MS,
        );
      }
      before = session.state;
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [session, gameId]);

  return [dialog, setDialog];
}
