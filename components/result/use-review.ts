import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { ask } from "@/browser/coach/ask";
import type { Game } from "@/lib/games/game";
import type { Review } from "@/lib/solver/review";
import { queryClient } from "../query/client";
import { useSite } from "../site/site";

/** `progress` runs from 0 to 1. */
export type ReviewState = { review?: Review; progress: number; failed: boolean; retry: () => void };

/** Long enough to close the result, look at the board and come back. */
const KEPT_MS = 5 * 60_000;

export function useReview(game: Game): ReviewState {
  const site = useSite();
  const [progress, setProgress] = useState(0);
  const { data, isError, refetch } = useQuery(
    {
      queryKey: ["review", game],
      queryFn: () => ask(site, "review", game, setProgress),
      staleTime: Infinity,
      gcTime: KEPT_MS,
    },
    queryClient,
  );
  return { review: data, progress, failed: isError, retry: () => void refetch() };
}
