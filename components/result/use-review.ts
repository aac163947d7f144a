import { useQuery, type FetchQueryOptions } from "@tanstack/react-query";
import { useStore } from "zustand";
import { createStore } from "zustand/vanilla";
import { ask } from "@/browser/coach/ask";
import type { Site } from "@/browser/site/site";
import { store } from "@/browser/store/store";
import { reachMilestone } from "@/browser/streak/milestones";
import { slotOf, type Game } from "@/lib/games/game";
import { beatsCoach } from "@/lib/history/milestones";
import type { Review } from "@/lib/solver/review";
import { queryClient } from "../query/client";
import { useSite } from "../site/site";

/** `progress` runs from 0 to 1. */
export type ReviewState = { review?: Review; progress: number; failed: boolean; retry: () => void };

/** Long enough to close the result, look at the board and come back. */
const KEPT_MS = 5 * 60_000;

/** The coach reviews one game at a time. */
const progress = createStore(() => 0);

function reviewQuery(site: Site, game: Game): FetchQueryOptions<Review> {
  return {
    queryKey: ["review", game],
    async queryFn() {
      progress.setState(0);
      const review = await ask(site, "review", game, (done) => progress.setState(done));
      const slot = slotOf(game.puzzle);
      // The player may have deleted everything while the coach was thinking.
      if (beatsCoach(game, review) && (await store.findGame(slot))) reachMilestone("coach", slot);
      return review;
    },
    staleTime: Infinity,
    gcTime: KEPT_MS,
  };
}

export function startReview(site: Site, game: Game): Promise<void> {
  return queryClient.prefetchQuery(reviewQuery(site, game));
}

export function useReview(game: Game): ReviewState {
  const { data, isError, refetch } = useQuery(reviewQuery(useSite(), game), queryClient);
  return { review: data, progress: useStore(progress), failed: isError, retry: () => void refetch() };
}
