import type { CSSProperties, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { GameId } from "@/lib/game/game";
import { score } from "@/lib/game/score";
import { ScoreBadges } from "../_board/score-badges";
import { useSite } from "../_site/site";
import { Dialog } from "../_ui/dialog";

type Props = { gameId: GameId; welcome: boolean; onClose: () => void };

function ExampleTiles({
  tiles,
  looks = [],
}: {
  tiles: readonly string[];
  looks?: readonly string[];
}): ReactNode {
  const { letters } = useSite();
  return (
    <span className="tiles" aria-hidden>
      {tiles.map((tile, place) => (
        <span key={place} className={`tile ${looks[place] ?? ""}`}>
          <span>{letters.capital(tile)}</span>
        </span>
      ))}
    </span>
  );
}

/** The language's example words, scored by the real scorer. */
function Example(): ReactNode {
  const { t } = useTranslation();
  const { letters } = useSite();
  const answer = letters.read(t("example.answer"));
  const guess = letters.read(t("example.guess"));
  const scored = score(answer.keys, guess.keys);
  const looks = { bull: "tile-bull", cow: "tile-cow", miss: "tile-miss" };
  return (
    <div className="card @container flex flex-col gap-2 text-sm">
      <p>
        {t("help.example", {
          answer: answer.spelling,
          guess: guess.spelling,
          bulls: t("count.bulls", { count: scored.bulls }),
          cows: t("count.cows", { count: scored.cows }),
        })}
      </p>
      <div className="board" style={{ "--length": answer.tiles.length } as CSSProperties}>
        <div className="row">
          <ExampleTiles tiles={answer.tiles} />
        </div>
        <div className="row">
          <ExampleTiles tiles={guess.tiles} looks={scored.marks.map((mark) => looks[mark])} />
          <ScoreBadges score={scored} />
        </div>
      </div>
      <p className="text-muted">{t("help.repeats")}</p>
    </div>
  );
}

export function HelpDialog({ gameId, welcome, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const { settings } = useSite();
  return (
    <Dialog title={t("help.title")} yieldsToTyping={welcome || undefined} onClose={onClose}>
      <p>
        {t("help.goal", { count: settings.length })} {t("help.tries", { count: settings.tries[gameId] })}{" "}
        {t(`${gameId}.rules`)}
      </p>
      <ul className="flex flex-col gap-1.5">
        <li className="flex items-center gap-2.5">
          <span className="badge badge-bull w-5 shrink-0" /> {t("help.bull")}
        </li>
        <li className="flex items-center gap-2.5">
          <span className="badge badge-cow w-5 shrink-0" /> {t("help.cow")}
        </li>
      </ul>
      <Example />
      <p className="text-muted text-sm">{t("help.daily")}</p>
      <button className="button button-main" onClick={onClose}>
        {t("help.play")}
      </button>
    </Dialog>
  );
}
