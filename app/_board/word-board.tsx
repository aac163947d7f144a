import { useEffect, useRef, type CSSProperties, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { GameId } from "@/lib/games/game";
import type { Note } from "@/lib/games/notes";
import { outcome } from "@/lib/games/play";
import { lengthOf, type Session, type SessionState } from "../_game/session";
import { useSite } from "@/components/site/site";
import { moveAmongTiles } from "@/browser/input/arrow-keys";
import { DraftRow } from "./draft-row";
import { Numeral } from "./numeral";
import { PlayedRow } from "./played-row";

export type BoardProps = {
  gameId: GameId;
  state: SessionState;
  caption: ReactNode;
  session: Session;
  notes?: Note[][];
};

/** In Latin letters' widths. The scripts from U+2E80 on are twice as wide. */
function widthOf(text: string): number {
  return text.replace(/[\u2e80-\ud7ff]/g, "mm").length;
}

function CountHeadings(): ReactNode {
  const { t } = useTranslation();
  const headings = [t("board.bulls"), t("board.cows")];
  const style = { "--letters": Math.max(...headings.map(widthOf)) } as CSSProperties;
  return headings.map((heading, index) => (
    <span key={index} aria-hidden className="badge-heading" style={style}>
      {heading}
    </span>
  ));
}

/** The board of the two word games. Only Mastermind Letters has numbered rows with counts beside them. */
export function WordBoard({ gameId, state, caption, session, notes }: BoardProps): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const { game, draft, refusal, justPlayed } = state;
  const counted = gameId === "mastermind";
  const length = lengthOf(state, site);
  const played = game?.moves.length ?? 0;
  const playing = !game || outcome(game) === "playing";
  const shownRows = played + (playing ? 1 : 0);
  const unplayed = Math.max(0, (game?.puzzle.tries ?? site.settings.tries[gameId]) - shownRows);

  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // In the frame, which lays the page out anyway.
    const reveal = (): void =>
      void requestAnimationFrame(() =>
        list.current?.children[shownRows - 1]?.scrollIntoView({ block: "nearest" }),
      );
    reveal();
    addEventListener("resize", reveal);
    return () => removeEventListener("resize", reveal);
  }, [shownRows, draft]);

  return (
    <div
      className={`board h-full ${counted ? "" : "board-bare"}`}
      style={{ "--length": length } as CSSProperties}
    >
      <div className="text-muted flex h-6 shrink-0 items-center gap-(--gap) text-xs">
        <span className="row-number" />
        <span className="w-0 flex-1 leading-3">{caption}</span>
        {counted && <CountHeadings />}
      </div>
      <ol
        ref={list}
        aria-label={t("board.label")}
        tabIndex={0}
        onKeyDown={(event) => moveAmongTiles(event, length)}
        className="-mx-1 flex min-h-0 flex-1 flex-col overflow-x-hidden overflow-y-auto rounded-lg px-1 -outline-offset-2"
      >
        {game?.moves.map((_, row) => (
          <PlayedRow
            key={row}
            game={game}
            row={row}
            isNew={justPlayed === true && row === played - 1}
            notes={notes?.[row]}
            onNote={playing ? session.cycleNote : undefined}
          />
        ))}
        {playing && (
          <DraftRow
            key={played}
            number={played + 1}
            draft={draft}
            length={length}
            refusal={refusal}
            counted={counted}
            onPick={(place) => session.press({ pick: place })}
          />
        )}
        {Array.from({ length: unplayed }, (_, index) => (
          <li key={shownRows + index} aria-hidden className="row row-unplayed">
            <span className="row-number">
              <Numeral of={shownRows + index + 1} />
            </span>
            <span className="tiles bg-key h-1.5 self-center rounded-full forced-colors:border" />
          </li>
        ))}
      </ol>
    </div>
  );
}
