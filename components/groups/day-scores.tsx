import { useState, type CSSProperties, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { tabKeyOf } from "@/lib/games/definitions";
import type { GameId } from "@/lib/games/game";
import { membersInOrder, winsDay } from "@/lib/groups/day-ranking";
import { formatNumber } from "@/lib/language/localize";
import type { DayResult, Group, Member } from "@/lib/protocol/groups";
import { SITE } from "@/lib/site/identity";
import { useSite } from "../site/site";

/** Further members are behind a button, but one's own row always shows. */
const FIRST_ROWS = 8;
const EMOJI_SHOWN = 2;

const ROW = "col-span-full grid grid-cols-subgrid";
/** Where the card is narrow, a name has a line of its own above its scores. */
const GRID =
  "grid-cols-[minmax(3rem,1fr)_repeat(var(--games),auto)] @max-[16rem]:grid-cols-[repeat(var(--games),auto)]";

type ScoreProps = { game: GameId; result?: DayResult; isUnderway: boolean; isBest: boolean };

function Score({ game, result, isUnderway, isBest }: ScoreProps): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  function signAndWords(): [string, string] {
    if (!result) return isUnderway ? ["…", t("archive.playing")] : ["–", t("archive.unplayed")];
    const tries = result.tries === undefined ? undefined : formatNumber(result.tries, ui);
    return tries === undefined ? ["X", t("archive.lost")] : [tries, tries];
  }
  const [sign, words] = signAndWords();
  return (
    <span role="cell" className="flex flex-wrap items-center justify-center gap-x-0.5 leading-tight">
      <span role="img" aria-label={words} data-score={game} className={isBest ? "text-bull font-bold" : ""}>
        {sign}
      </span>
      {result?.reactions && (
        <span data-reactions className="text-sm">
          {result.reactions.slice(0, EMOJI_SHOWN).join("")}
        </span>
      )}
      {result?.easy && <span className="text-muted w-full text-xs">{t("difficulty.easy")}</span>}
    </span>
  );
}

type Props = {
  group: Group;
  /** The games that the player has started. */
  underway: readonly GameId[];
  /** Makes the names buttons, on the group's page. `data-player` and `data-played` are left to that page's table. */
  onChoose?: (member: Member) => void;
};

/** Everybody's scores of the day, under the games' names. Those in another language have a row of their own. */
export function DayScores({ group, underway, onChoose }: Props): ReactNode {
  const { t } = useTranslation();
  const { locale, ui } = useSite();
  const [showsAll, setShowsAll] = useState(false);
  const members = membersInOrder(group.members, ui);
  const shown = members.filter(({ id }, place) => showsAll || place < FIRST_ROWS || id === group.you);

  function rows(member: Member): ReactNode {
    const { id, name, results } = member;
    const isOwn = id === group.you;
    const played = [...new Set(results.map((result) => result.locale))].sort();
    const label = isOwn ? t("today.you") : name;
    const hooks = !onChoose && { "data-player": name, "data-played": results.length };
    return (
      <div key={id} role="rowgroup" {...hooks} className={`${ROW} border-line border-t`}>
        {(played.length > 0 ? played : [locale]).map((code) => (
          <div key={code} role="row" className={`${ROW} relative min-h-11 items-center py-1`}>
            <span
              role="rowheader"
              className={`flex items-baseline gap-1.5 contain-inline-size @max-[16rem]:col-span-full ${isOwn ? "font-bold" : ""}`}
            >
              {onChoose && results.length > 0 ? (
                <button
                  className="decoration-muted truncate py-1 underline underline-offset-4 after:absolute after:inset-0"
                  dir="auto"
                  onClick={() => onChoose(member)}
                >
                  {label}
                </button>
              ) : (
                <bdi className="truncate">{label}</bdi>
              )}
              {code !== locale && <span className="text-muted text-xs font-medium uppercase">{code}</span>}
            </span>
            {SITE.games.map((game) => {
              const result = results.find((each) => each.game === game && each.locale === code);
              return (
                <Score
                  key={game}
                  game={game}
                  result={result}
                  isUnderway={isOwn && code === locale && underway.includes(game)}
                  isBest={result !== undefined && winsDay(group.members, result)}
                />
              );
            })}
          </div>
        ))}
      </div>
    );
  }

  return (
    <div className="@container" style={{ "--games": SITE.games.length } as CSSProperties}>
      <div
        role="table"
        aria-label={t("today.title")}
        className={`grid ${GRID} gap-x-1.5 text-center tabular-nums @min-[22rem]:gap-x-4`}
      >
        <div role="row" className={`${ROW} text-muted items-end py-1.5 text-xs leading-tight`}>
          <span role="columnheader" className="text-start @max-[16rem]:sr-only">
            {t("today.title")}
          </span>
          {SITE.games.map((game) => (
            <span key={game} role="columnheader" className="wrap-anywhere hyphens-auto">
              {t(tabKeyOf(game))}
            </span>
          ))}
        </div>
        {shown.map(rows)}
      </div>
      {shown.length < members.length && (
        <button className="link min-h-9 text-sm" onClick={() => setShowsAll(true)}>
          {t("stats.more")}
        </button>
      )}
    </div>
  );
}
