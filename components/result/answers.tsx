import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { definitionOf } from "@/lib/games/definitions";
import type { Game } from "@/lib/games/game";
import type { Word } from "@/lib/letters/letters";
import { isChosenByFriend } from "@/lib/puzzle/played-on";
import { useSite } from "../site/site";
import { MeaningCard } from "../meanings/meaning-card";
import { StarButton } from "../my-words/star-button";
import { usePuzzleLanguage } from "../site/puzzle-word";

type Props = { word: Word; isSolved: boolean; isCompact: boolean };

function Tiles({ word, isSolved, isCompact }: Props): ReactNode {
  const { letters } = useSite();
  const size = isCompact ? "h-6 max-w-7 rounded-md" : "wide:h-9 h-12 max-w-12 rounded-xl";
  // A long word's tiles are narrow, and a tile may hold a cluster of several letters.
  const share = word.tiles.some((tile) => tile.length > 1) ? 34 : 60;
  return (
    <div
      aria-hidden
      {...usePuzzleLanguage()}
      translate="no"
      className={`flex justify-center font-bold ${isCompact ? "gap-0.5" : "gap-1"}`}
      style={{ fontSize: `clamp(12px, ${share / word.tiles.length}cqw, ${isCompact ? 0.8125 : 1.375}rem)` }}
    >
      {word.tiles.map((tile, place) => (
        <span
          key={place}
          data-hop
          className={`grid min-w-0 flex-1 place-content-center ${size} ${isSolved ? "bg-bull text-page" : "bg-key"}`}
        >
          {letters.capital(tile)}
        </span>
      ))}
    </div>
  );
}

/** They scroll before they would push the button under them off the screen. */
export function Answers({ game }: { game: Game }): ReactNode {
  const { t } = useTranslation();
  const { answers } = game.puzzle;
  const rules = definitionOf(game.puzzle);
  const solvedAfter = rules.solvedAfter(game);
  const isCompact = answers.length > 1;
  return (
    <div
      role="group"
      aria-label={t(isCompact ? "result.words" : "result.word")}
      className="wide:max-h-[calc(100dvh-10rem)] -mt-2 flex max-h-[max(8rem,100dvh-17rem)] flex-col gap-3 overflow-y-auto pt-2"
    >
      <div className={`grid gap-x-3 gap-y-2 ${isCompact ? "grid-cols-2" : ""}`}>
        {answers.map((word, board) => (
          <div key={word.spelling} className="@container min-w-0">
            <Tiles word={word} isSolved={solvedAfter[board] !== undefined} isCompact={isCompact} />
          </div>
        ))}
      </div>
      <MeaningCard
        answers={answers}
        guesses={rules.move === "word" ? game.moves : []}
        actionFor={(spelling) => <StarButton spelling={spelling} />}
        areGoals={!isChosenByFriend(game.puzzle)}
      />
    </div>
  );
}
