import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { GameId } from "@/lib/games/game";
import { triesAllowed } from "@/lib/games/play";
import type { ExampleWords } from "@/lib/language/example";
import { lengthOf, type SessionState } from "../_game/session";
import { useSite } from "@/components/site/site";
import { Dialog } from "@/components/ui/dialog";
import { Example } from "./example";

type Props = {
  gameId: GameId;
  example: ExampleWords;
  state: SessionState;
  welcome: boolean;
  onClose: () => void;
};

export function HelpDialog({ gameId, example, state, welcome, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const tries = state.game ? triesAllowed(state.game) : site.settings.tries[gameId];
  const variants = [
    [t("difficulty.easy"), t(`${gameId}.easy`)],
    [t("difficulty.hard"), t(`${gameId}.hard`)],
    ...(gameId === "mastermind" ? [[t("game.traditional"), t("mastermind.traditional")]] : []),
  ];
  return (
    <Dialog title={t("help.title")} yieldsToTyping={welcome || undefined} onClose={onClose}>
      <p>
        {t("help.goal", { count: lengthOf(state, site) })} {t("help.tries", { count: tries })}{" "}
        {t(
          gameId === "wordguess" && state.game?.difficulty === "hard"
            ? "wordguess.hardRules"
            : `${gameId}.rules`,
        )}
      </p>
      {gameId !== "wordguess" && (
        <ul className="flex flex-col gap-1.5">
          <li className="flex items-center gap-2.5">
            <span className="badge badge-bull w-5 shrink-0" /> {t("help.bull")}
          </li>
          <li className="flex items-center gap-2.5">
            <span className="badge badge-cow w-5 shrink-0" /> {t("help.cow")}
          </li>
        </ul>
      )}
      <Example gameId={gameId} words={example} />
      <button className="button button-main" onClick={onClose}>
        {t("help.play")}
      </button>
      <div className="text-muted flex flex-col gap-1.5 text-sm">
        {gameId === "mastermind" && <p>{t("notes.help")}</p>}
        <p>{t("help.daily")}</p>
        {!welcome &&
          variants.map(([name, rule]) => (
            <p key={name}>
              <strong className="text-ink">{name}</strong> · {rule}
            </p>
          ))}
      </div>
    </Dialog>
  );
}
