import { useSyncExternalStore } from "react";
import { puzzleNumber } from "@/lib/puzzle/calendar";

function everySecond(onTick: () => void): () => void {
  const timer = setInterval(onTick, 1000);
  return () => clearInterval(timer);
}

/** Renders again only when the day changes. A clock from before the first puzzle gets that one. */
export function useToday(): number {
  return useSyncExternalStore(everySecond, () => Math.max(1, puzzleNumber(new Date())));
}
