import type { ReactNode } from "react";
import type { Group } from "@/lib/protocol/groups";
import { pathToGroup } from "../groups/address";
import { DayScores } from "../groups/day-scores";
import { useSite } from "../site/site";
import { useUnderway } from "../site/use-day";

/** One card per group, with the day's scores. */
export function GroupCards({ groups, today }: { groups: readonly Group[]; today: number }): ReactNode {
  const { locale } = useSite();
  const underway = useUnderway(today);
  return groups.map((group) => (
    <div key={group.id} className="card px-3 py-2">
      <h2 className="min-w-0 py-1 font-bold wrap-anywhere">
        <a className="hover:underline" href={pathToGroup(locale, group.id)}>
          <bdi>{group.title}</bdi>
        </a>
      </h2>
      <DayScores group={group} underway={underway} />
    </div>
  ));
}
