import { useMemo, type ReactNode } from "react";
import { slotOf } from "@/lib/games/game";
import { milestonesOwedTo } from "@/lib/history/milestones";
import type { GameRecord } from "@/lib/history/record";
import { MilestoneNote } from "../streak/milestone-note";
import { useTally } from "../streak/use-tally";

/** What a game has reached. One that is only opened again can still have its first review. */
export function GameMilestones({ record, isFresh }: { record: GameRecord; isFresh: boolean }): ReactNode {
  const { value: tally } = useTally();
  const derived = useMemo(
    () => (tally && isFresh ? milestonesOwedTo(record, tally) : []),
    [record, tally, isFresh],
  );
  return <MilestoneNote by={slotOf(record)} derived={derived} />;
}
