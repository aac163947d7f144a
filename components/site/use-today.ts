import { useSyncExternalStore } from "react";
import { puzzleNumber } from "@/lib/puzzle/calendar";

function everySecond(onTick: () => void): () => void {
  const timer = setInterval(onTick, 1000);
  return () => clearInterval(timer);
}

/** Renders again only when the day changes. It is 1 in the export, and less with a clock that is far behind. */
export function useDayNumber(): number {
  return useSyncExternalStore(
    everySecond,
    () => puzzleNumber(new Date()),
    () => 1,
  );
}

/** Never less than 1, even with a wrong clock. */
export function useToday(): number {
  return Math.max(1, useDayNumber());
}
