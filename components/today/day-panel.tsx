import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { pathTo } from "@/browser/site/paths";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import { useGroups } from "../groups/use-groups";
import { useSite } from "../site/site";
import { useNow } from "../ui/use-now";
import { DayList } from "./day-list";
import { GroupCards } from "./group-cards";

type MarginProps = { side: "start-4" | "end-4"; page: string; title: string; children: ReactNode };

/** It floats in the margin that the game leaves: `--game` is the greatest width of `.game` in screen.css. */
function Margin({ side, page, title, children }: MarginProps): ReactNode {
  const { locale } = useSite();
  return (
    <aside
      aria-label={title}
      className={`fixed ${side} top-16 max-h-[calc(100dvh-6rem)] w-[min(21rem,(100vw-var(--game))/2-1.5rem)] overflow-y-auto [--game:calc(32rem*var(--zoom))] [body:has(.boards-many)_&]:[--game:42rem]`}
    >
      <a className="m-1 inline-block font-bold hover:underline" href={pathTo(locale, page)}>
        {title}
      </a>
      {children}
    </aside>
  );
}

/** The day's games on one side of the board, and the player's groups on the other. */
export function DayPanel(): ReactNode {
  const { t } = useTranslation();
  const today = puzzleNumber(useNow());
  const { groups = [] } = useGroups(Math.max(1, today));
  if (today < 1) return null;
  return (
    <>
      <Margin side="start-4" page="today" title={t("today.title")}>
        <DayList today={today} isBeside />
      </Margin>
      {groups.length > 0 && (
        <Margin side="end-4" page="groups" title={t("group.title")}>
          <div className="flex flex-col gap-3">
            <GroupCards groups={groups} today={today} />
          </div>
        </Margin>
      )}
    </>
  );
}
