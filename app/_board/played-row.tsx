import { memo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { describeMove } from "@/lib/game/describe";
import type { Game } from "@/lib/game/game";
import { score } from "@/lib/game/score";
import { ScoreBadges } from "./score-badges";
import { Tile } from "./tile";

type Props = { game: Game; row: number; isNew: boolean };

export const PlayedRow = memo(function PlayedRow({ game, row, isNew }: Props): ReactNode {
  const { t } = useTranslation();
  const { tiles = [], keys = [] } = game.moves[row] ?? {};
  const scored = score(game.puzzle.answer.keys, keys);
  const counted = game.puzzle.game === "mastermind";
  return (
    <li
      data-row={row + 1}
      data-bulls={scored.bulls}
      data-cows={scored.cows}
      aria-label={describeMove(game, row, t)}
      className={`row ${isNew ? "row-new" : ""}`}
    >
      <span className="row-number">{row + 1}</span>
      <span className="tiles">
        {tiles.map((tile, place) => (
          <Tile key={place} tile={tile} place={place} mark={counted ? undefined : scored.marks[place]} />
        ))}
      </span>
      {counted && <ScoreBadges score={scored} />}
    </li>
  );
});
