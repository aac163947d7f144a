import { useSyncExternalStore } from "react";
import { puzzleNumber } from "@/lib/puzzle/calendar";

function everySecond(onTick: () => void): () => void {
  const timer = setInterval(onTick, 1000);
  return () => clearInterval(timer);
}

/** Renders again only when the day changes. Never less than 1, even with a wrong clock, and 1 in the export. */
export function useToday(): number {
  return useSyncExternalStore(
    everySecond,
    () => Math.max(1, puzzleNumber(new Date())),
    () => 1,
  );
}
