import { Fragment, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { GameId } from "@/lib/games/game";
import { membersInOrder } from "@/lib/groups/day-ranking";
import { formatNumber } from "@/lib/language/localize";
import type { DayResult, Group, Member } from "@/lib/protocol/groups";
import { useSite } from "../site/site";
import { SITE } from "@/lib/site/identity";

/** Further members are behind a button, but one's own row always shows. */
const FIRST_ROWS = 8;

type ScoresProps = { results: readonly DayResult[]; underway?: readonly GameId[] };

/** One score per game, in the order of the tabs. */
function Scores({ results, underway = [] }: ScoresProps): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  function signAndWords(game: GameId): [string, string] {
    const result = results.find((each) => each.game === game);
    if (!result) return underway.includes(game) ? ["…", t("archive.playing")] : ["–", t("archive.unplayed")];
    const tries = result.tries === undefined ? undefined : formatNumber(result.tries, locale);
    return tries === undefined ? ["X", t("archive.lost")] : [tries, tries];
  }
  return SITE.games.map((game, index) => {
    const [sign, words] = signAndWords(game);
    const label = `${t(`${game}.name`)}: ${words}`;
    return (
      <Fragment key={game}>
        {index > 0 && (
          <span aria-hidden className="text-muted">
            ·
          </span>
        )}
        <span role="img" aria-label={label} title={label} data-score={game} className="w-[2.2ch] text-center">
          {sign}
        </span>
      </Fragment>
    );
  });
}

type Props = {
  group: Group;
  /** The games that the player has started. */
  underway?: readonly GameId[];
  /** Where a page has the full table too, only that has the rows' attributes. */
  onChoose?: (member: Member) => void;
};

/** Everybody's scores of the day. Those in another language than the page's have a line of their own. */
export function DayScores({ group, underway, onChoose }: Props): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const [showsAll, setShowsAll] = useState(false);
  const members = membersInOrder(group.members, locale);
  const shown = members.filter(({ id }, place) => showsAll || place < FIRST_ROWS || id === group.you);

  function row(member: Member): ReactNode {
    const { id, name, results } = member;
    const isOwn = id === group.you;
    const played = [...new Set(results.map((result) => result.locale))].sort();
    const label = isOwn ? t("today.you") : name;
    const hooks = !onChoose && { "data-player": name, "data-played": results.length };
    return (
      <li key={id} {...hooks} className="relative flex min-h-10 flex-wrap items-center gap-x-2.5">
        <span
          aria-hidden
          className={`grid size-7 shrink-0 place-items-center overflow-hidden rounded-full text-xs font-bold @max-[15rem]:hidden ${isOwn ? "bg-ink text-page" : "bg-key"}`}
        >
          {[...name][0]?.toLocaleUpperCase(locale)}
        </span>
        <span className="flex min-w-0 flex-1 basis-12">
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
        </span>
        <span className="ms-auto text-sm font-bold tabular-nums">
          {(played.length > 0 ? played : [locale]).map((code) => (
            <span key={code} className="flex items-baseline justify-end">
              {code !== locale && <small className="text-muted me-1.5 font-medium uppercase">{code}</small>}
              <Scores
                results={results.filter((result) => result.locale === code)}
                underway={isOwn && code === locale ? underway : []}
              />
            </span>
          ))}
        </span>
      </li>
    );
  }

  return (
    <>
      <ul className="@container">{shown.map(row)}</ul>
      {shown.length < members.length && (
        <button className="link min-h-9 text-sm" onClick={() => setShowsAll(true)}>
          {t("stats.more")}
        </button>
      )}
    </>
  );
}
