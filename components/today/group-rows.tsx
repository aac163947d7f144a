import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { daySummary } from "@/lib/groups/day-ranking";
import { formatNumber } from "@/lib/language/localize";
import type { Group } from "@/lib/protocol/groups";
import { pathToGroup } from "../groups/address";
import { useSite } from "../site/site";
import { useDay } from "../site/use-day";
import { RowLink } from "../ui/row-link";

const PLACES = ["today.first", "today.second", "today.third"] as const;

/** One row for each group: how many have played, and the player's place. */
export function GroupRows({ groups, today }: { groups: readonly Group[]; today: number }): ReactNode {
  const { t } = useTranslation();
  const { locale, ui } = useSite();
  const hasFinished = useDay(today).some(({ result }) => result);

  function describe(group: Group): string {
    if (group.members.length === 1) return t("today.alone");
    const { played, rank } = daySummary(group, locale, hasFinished);
    if (played === 0) return t("today.noResults");
    const count = t("today.played", { count: played, total: formatNumber(group.members.length, ui) });
    return rank
      ? `${count} · ${t(PLACES[rank - 1] ?? "today.place", { rank: formatNumber(rank, ui) })}`
      : count;
  }

  if (groups.length === 0) return null;
  return (
    <ul className="card divide-line divide-y px-3 py-0.5">
      {groups.map((group) => (
        <li key={group.id} data-group>
          <RowLink href={pathToGroup(locale, group.id)} detail={describe(group)}>
            <bdi>{group.title}</bdi>
          </RowLink>
        </li>
      ))}
    </ul>
  );
}
