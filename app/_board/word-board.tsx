import { useEffect, useRef, type CSSProperties, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { describeMove } from "@/lib/game/describe";
import { outcome } from "@/lib/game/play";
import { score } from "@/lib/game/score";
import type { SessionState } from "../_game/session";
import { useSite } from "../_site/site";
import { ScoreBadges } from "./score-badges";
import { Tile } from "./tile";

type Props = { state: SessionState; length: number; tries: number; caption: ReactNode };

export function WordBoard({ state, length, tries, caption }: Props): ReactNode {
  const { t } = useTranslation();
  const { letters } = useSite();
  const { game, draft, refusal, justPlayed } = state;
  const moves = game?.moves ?? [];
  const playing = !game || outcome(game) === "playing";
  const shownRows = moves.length + (playing ? 1 : 0);

  const current = useRef<HTMLLIElement>(null);
  useEffect(() => {
    const reveal = (): void => current.current?.scrollIntoView({ block: "nearest" });
    reveal();
    addEventListener("resize", reveal);
    return () => removeEventListener("resize", reveal);
  }, [shownRows, draft]);
  useEffect(() => {
    if (refusal)
      for (const shake of current.current?.querySelector(".tiles")?.getAnimations() ?? [])
        shake.currentTime = 0;
  }, [refusal]);

  return (
    <div className="board h-full" style={{ "--length": length } as CSSProperties}>
      <div className="text-muted flex h-6 shrink-0 items-center gap-(--gap) text-xs">
        <span className="row-number" />
        <span className="w-0 flex-1 truncate">{caption}</span>
        {(["bulls", "cows"] as const).map((count) => (
          <span
            key={count}
            aria-hidden
            className="badge-heading"
            style={
              { "--letters": Math.max(t("board.bulls").length, t("board.cows").length) } as CSSProperties
            }
          >
            {t(`board.${count}`)}
          </span>
        ))}
      </div>
      <ol
        aria-label={t("board.label")}
        tabIndex={0}
        className="-mx-1 flex min-h-0 flex-1 flex-col overflow-x-hidden overflow-y-auto rounded-lg px-1 -outline-offset-2"
      >
        {game &&
          moves.map((move, row) => {
            const scored = score(game.puzzle.answer.keys, move.keys);
            return (
              <li
                key={row}
                ref={row === shownRows - 1 ? current : undefined}
                data-row={row + 1}
                data-bulls={scored.bulls}
                data-cows={scored.cows}
                aria-label={describeMove(game, row, t)}
                className={`row ${justPlayed && row === moves.length - 1 ? "row-new" : ""}`}
              >
                <span className="row-number">{row + 1}</span>
                <span className="tiles">
                  {move.tiles.map((tile, place) => (
                    <Tile key={place} tile={tile} place={place} />
                  ))}
                </span>
                <ScoreBadges score={scored} />
              </li>
            );
          })}
        {playing && (
          <li
            key={moves.length}
            ref={current}
            data-row={moves.length + 1}
            className={`row ${refusal ? "row-refused" : ""}`}
          >
            <span className="row-number">{moves.length + 1}</span>
            <span className="tiles">
              {Array.from({ length }, (_, place) => (
                <Tile
                  key={place}
                  tile={letters.shape(draft[place] ?? "", place === length - 1)}
                  place={place}
                  className={`tile-draft ${place === draft.length ? "tile-cursor" : ""}`}
                />
              ))}
            </span>
            <ScoreBadges />
          </li>
        )}
        {Array.from({ length: tries - shownRows }, (_, index) => (
          <li key={shownRows + index} aria-hidden className="row row-unplayed">
            <span className="row-number">{shownRows + index + 1}</span>
            <span className="tiles bg-key h-1.5 self-center rounded-full forced-colors:border" />
          </li>
        ))}
      </ol>
    </div>
  );
}
