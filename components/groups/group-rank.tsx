import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { PuzzleName } from "@/lib/games/game";
import { placeIn } from "@/lib/groups/day-ranking";
import { formatNumber } from "@/lib/language/localize";
import { isolated } from "@/lib/text/isolated";
import { useSite } from "../site/site";
import { pathToGroup } from "./address";
import { useGroups } from "./use-groups";

const MOST_GROUPS = 3;

/** One's place on a daily puzzle, among the friends who have finished it so far. */
export function GroupRank({ puzzle }: { puzzle: PuzzleName }): ReactNode {
  const { t } = useTranslation();
  const { locale, ui } = useSite();
  const { groups = [] } = useGroups(puzzle.number ?? 1);
  const places = groups.flatMap((group) => {
    const place = placeIn(group, puzzle);
    return place ? { ...place, group } : [];
  });
  return places.slice(0, MOST_GROUPS).map(({ rank, among, group }) => (
    <a
      key={group.id}
      data-rank={rank}
      href={pathToGroup(locale, group.id)}
      className="link text-center text-sm wrap-anywhere"
    >
      {t("today.rank", {
        rank: formatNumber(rank, ui),
        number: formatNumber(among, ui),
        group: isolated(group.title),
      })}
    </a>
  ));
}
