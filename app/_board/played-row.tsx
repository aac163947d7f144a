import { memo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { describeMove } from "@/lib/games/describe";
import type { Game } from "@/lib/games/game";
import { disagrees, type Note } from "@/lib/games/notes";
import { score } from "@/lib/games/score";
import { Numeral } from "./numeral";
import { ScoreBadges } from "./score-badges";
import { Tile } from "./tile";

type Props = {
  game: Game;
  row: number;
  isNew: boolean;
  /** Only Mastermind Letters has notes, and they can be changed only while it is being played. */
  notes?: readonly Note[];
  onNote?: (row: number, place: number) => void;
};

export const PlayedRow = memo(function PlayedRow({ game, row, isNew, notes, onNote }: Props): ReactNode {
  const { t } = useTranslation();
  const { tiles = [], keys = [] } = game.moves[row] ?? {};
  const scored = score(game.puzzle.answer.keys, keys);
  const isWin = scored.bulls === keys.length;

  function notedTile(tile: string, place: number, { mark, sure }: Note): ReactNode {
    return (
      <Tile
        key={place}
        tile={tile}
        place={place}
        note={mark}
        className={sure ? "tile-sure" : ""}
        aria-label={mark && `${tile}, ${t(`mark.${mark}`)}`}
        aria-disabled={sure}
        // One stop for Tab; the arrow keys do the rest.
        tabIndex={row === 0 && place === 0 ? 0 : -1}
        onClick={onNote && (() => sure || onNote(row, place))}
      />
    );
  }

  return (
    <li
      data-row={row + 1}
      data-bulls={scored.bulls}
      data-cows={scored.cows}
      aria-label={describeMove(game, row, t)}
      className={`row ${isNew ? "row-new" : ""}`}
    >
      <span className="row-number">
        {notes && onNote && disagrees(game, row, notes) ? (
          <strong
            role="img"
            aria-label={t("notes.disagree")}
            title={t("notes.disagree")}
            className="text-ink text-base"
          >
            !
          </strong>
        ) : (
          <Numeral of={row + 1} />
        )}
      </span>
      <span className="tiles">
        {tiles.map((tile, place) => {
          const note = isWin ? undefined : notes?.[place];
          return note ? (
            notedTile(tile, place, note)
          ) : (
            <Tile key={place} tile={tile} place={place} mark={scored.marks[place]} />
          );
        })}
      </span>
      {notes && <ScoreBadges score={scored} />}
    </li>
  );
});
