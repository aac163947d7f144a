import type { CSSProperties, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { GameId } from "@/lib/games/game";
import { score, type Mark } from "@/lib/games/score";
import type { ExampleWords } from "@/lib/language/example";
import { ScoreBadges } from "../_board/score-badges";
import { useSite } from "@/components/site/site";

type RowProps = { tiles: readonly string[]; marks?: readonly (Mark | undefined)[]; children?: ReactNode };

/** Looks like a row of the board, without the attributes by which checks find one. */
function ExampleRow({ tiles, marks = [], children }: RowProps): ReactNode {
  const { letters } = useSite();
  return (
    <div className="row" translate="no" aria-hidden>
      <span className="tiles">
        {tiles.map((tile, place) => (
          <span key={place} className="tile" data-mark={marks[place]}>
            <span>{letters.capital(tile)}</span>
          </span>
        ))}
      </span>
      {children}
    </div>
  );
}

/** The language's example words, scored by the real scorer. */
export function Example({ gameId, words }: { gameId: GameId; words: ExampleWords }): ReactNode {
  const { t } = useTranslation();
  const { letters } = useSite();
  const answer = letters.read(words.answer);
  const guess = letters.read(words.guess);
  const scored = score(answer.keys, guess.keys);
  const letter = answer.keys.find((key, place) => answer.keys.indexOf(key) < place) ?? answer.keys[0] ?? "";
  const byLetter = gameId === "wordguess";
  return (
    <div className="card @container flex flex-col gap-2 text-sm">
      <p translate="no">
        {t(byLetter ? "wordguess.example" : "help.example", {
          answer: answer.spelling,
          guess: byLetter ? letter : guess.spelling,
          bulls: t("count.bulls", { count: scored.bulls }),
          cows: t("count.cows", { count: scored.cows }),
        })}
      </p>
      <div className="board" style={{ "--length": answer.tiles.length } as CSSProperties}>
        {byLetter ? (
          <ExampleRow
            tiles={answer.tiles.map((tile, place) => (answer.keys[place] === letter ? tile : ""))}
            marks={answer.keys.map((key) => (key === letter ? "bull" : undefined))}
          />
        ) : (
          <>
            <ExampleRow tiles={answer.tiles} />
            <ExampleRow tiles={guess.tiles} marks={scored.marks}>
              {gameId === "mastermind" && <ScoreBadges score={scored} />}
            </ExampleRow>
          </>
        )}
      </div>
      {!byLetter && <p className="text-muted">{t("help.repeats")}</p>}
      {!byLetter && letters.hasClusters && <p className="text-muted">{t("help.clusters")}</p>}
    </div>
  );
}
