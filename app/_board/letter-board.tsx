import type { CSSProperties, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { outcome, triesAllowed, triesLeft } from "@/lib/games/play";
import { shownTiles, turnsOf, type Turn } from "@/lib/games/wordguess";
import { useSite } from "@/components/site/site";
import { Tile } from "./tile";
import type { BoardProps } from "./word-board";

/** The board of Wordguess: the word, the tries, and the letters that missed. */
export function LetterBoard({ state: { game }, caption }: BoardProps): ReactNode {
  const { t } = useTranslation();
  const { letters, settings } = useSite();
  const tiles = game ? shownTiles(game) : [];
  const allowed = game ? triesAllowed(game) : settings.tries.wordguess;
  const left = game ? Math.max(0, triesLeft(game)) : allowed;
  const turns = game ? turnsOf(game) : [];
  const listOf = (turn: Turn, label: string): ReactNode => {
    const moves = game?.moves.filter((_, index) => turns[index] === turn) ?? [];
    const list = moves.map((move) => letters.capital(move.spelling)).join(" ");
    return (
      list && (
        <span className="block">
          {label}: <span translate="no">{list}</span>
        </span>
      )
    );
  };
  const revealed = game && outcome(game) === "lost" ? game.puzzle.answer.tiles : [];

  return (
    <div className="flex h-full flex-col items-center overflow-y-auto px-1">
      <p className="text-muted flex h-6 shrink-0 items-center self-start text-xs">{caption}</p>
      <div className="my-auto flex flex-col items-center gap-[4dvh]">
        <div
          className="board board-bare h-[min(3.75rem,17cqw)] justify-center"
          style={{ "--length": tiles.length || settings.length } as CSSProperties}
        >
          <div
            data-row={1}
            role="img"
            aria-label={
              tiles.map((tile) => tile ?? t("wordguess.hidden")).join(", ") || t("wordguess.hidden")
            }
            className="row"
          >
            <span className="tiles">
              {tiles.map((tile, place) => (
                <Tile
                  key={`${place}${tile}`}
                  tile={tile ?? revealed[place]}
                  place={place}
                  mark={tile ? "bull" : revealed[place] ? "miss" : undefined}
                  className={tile ? "tile-turned" : "tile-draft"}
                />
              ))}
            </span>
          </div>
        </div>
        <div className="flex flex-col items-center gap-2">
          <div aria-hidden className="flex flex-wrap justify-center gap-1.5">
            {Array.from({ length: allowed }, (_, index) => (
              <span
                key={index}
                className={`size-3.5 rounded-full ${index < left ? "border-ink border-[7px]" : "border-muted border"}`}
              />
            ))}
          </div>
          <p className="font-semibold">{t("count.triesLeft", { count: left })}</p>
          <p className="text-muted min-h-10 text-center text-sm">
            {listOf("miss", t("wordguess.misses"))}
            {listOf("repeat", t("wordguess.repeats"))}
          </p>
        </div>
      </div>
    </div>
  );
}
