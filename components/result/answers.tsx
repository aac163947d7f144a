import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { loadData } from "@/browser/words/load-data";
import { definitionOf } from "@/lib/games/definitions";
import type { Game } from "@/lib/games/game";
import { parseDefinitionPiece, pieceOf } from "@/lib/language/definitions";
import type { Word } from "@/lib/letters/letters";
import { isChosenByFriend } from "@/lib/puzzle/played-on";
import { queryClient } from "../query/client";
import { useSite } from "../site/site";
import { ReportButton } from "../site/report-button";

type Props = { word: Word; isSolved: boolean; isCompact: boolean; isGoal: boolean };

function Tiles({ word, isSolved, isCompact }: Props): ReactNode {
  const { letters } = useSite();
  const size = isCompact ? "h-6 max-w-7 rounded-md" : "wide:h-9 h-12 max-w-12 rounded-xl";
  // A long word's tiles are narrow, and a tile may hold a cluster of several letters.
  const share = word.tiles.some((tile) => tile.length > 1) ? 34 : 60;
  return (
    <div
      aria-hidden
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

/** An answer, its definition where the language has one, and a link to its dictionary entry. */
function Answer(props: Props): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const { isCompact, word } = props;
  const { spelling } = word;
  const pieces = site.sets.definitions?.pieces;
  const piece = pieces ? pieceOf(spelling, pieces) : undefined;
  const { data: definition } = useQuery(
    {
      queryKey: ["definitions", piece],
      queryFn: () => loadData(site, "definitions", parseDefinitionPiece, piece),
      enabled: piece !== undefined,
      select: (definitions) => definitions.get(spelling),
    },
    queryClient,
  );
  const isModelWritten = site.settings.definitions === "model";
  const wiktionary = site.settings.wiktionary ?? site.locale.split("-")[0];
  const entry = {
    href: `https://${wiktionary}.wiktionary.org/wiki/${encodeURIComponent(word.written ?? spelling)}`,
    target: "_blank",
    rel: "noreferrer",
  };
  const name = <strong translate="no">{spelling}</strong>;
  return (
    <div className="@container min-w-0 text-center">
      <Tiles {...props} />
      <p className={isCompact ? "mt-1 line-clamp-2 text-xs" : "mt-2 text-sm"}>
        {isCompact ? (
          <a {...entry} className="link" title={t("result.wiktionary")}>
            {name}
          </a>
        ) : (
          name
        )}{" "}
        {definition?.partOfSpeech && <i className="text-muted">{t(`speech.${definition.partOfSpeech}`)}</i>}{" "}
        {definition?.text}
        {definition && isModelWritten && (
          <small className="text-muted text-xs"> ({t("result.modelWritten")})</small>
        )}
      </p>
      <div className="text-muted flex flex-wrap justify-center gap-x-4 text-xs *:py-1 *:underline *:underline-offset-2">
        {!isCompact && <a {...entry}>{t("result.wiktionary")}</a>}
        {props.isGoal && (
          <ReportButton
            report={{ locale: site.locale, kind: "answer", word: spelling }}
            label={t("result.report")}
          />
        )}
      </div>
    </div>
  );
}

/** They scroll before they would push the button under them off the screen. */
export function Answers({ game }: { game: Game }): ReactNode {
  const { t } = useTranslation();
  const { answers } = game.puzzle;
  const solvedAfter = definitionOf(game.puzzle).solvedAfter(game);
  const isCompact = answers.length > 1;
  return (
    <div
      role="group"
      aria-label={t(isCompact ? "result.words" : "result.word")}
      className={`wide:max-h-[calc(100dvh-10rem)] -mt-2 grid max-h-[max(8rem,100dvh-17rem)] gap-x-3 gap-y-2 overflow-y-auto pt-2 ${isCompact ? "grid-cols-2" : ""}`}
    >
      {answers.map((word, board) => (
        <Answer
          key={word.spelling}
          word={word}
          isSolved={solvedAfter[board] !== undefined}
          isCompact={isCompact}
          isGoal={!isChosenByFriend(game.puzzle)}
        />
      ))}
    </div>
  );
}
