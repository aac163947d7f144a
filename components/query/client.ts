// The page's TanStack Query client. Hooks pass it directly: a provider would put the library on every game's page.
import { focusManager, notifyManager, QueryClient, type QueryKey } from "@tanstack/react-query";

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // The service worker and the store answer offline too.
      networkMode: "always",
      retry: false,
      gcTime: 0,
      refetchOnWindowFocus: false,
      // Comparing years of games costs more than rendering them again.
      structuralSharing: false,
    },
  },
});

// A hidden tab keeps retrying, so that its results still reach the player's groups.
focusManager.setFocused(true);
notifyManager.setScheduler(queueMicrotask);

const cache = queryClient.getQueryCache();
type Query = ReturnType<typeof cache.getAll>[number];

/** The queries whose data has changed since their fetch began. */
const outdated = new WeakSet<Query>();

function refetchIfOutdated(query: Query): void {
  const { fetchStatus, fetchFailureCount } = query.state;
  const isOnFirstAttempt = fetchStatus === "fetching" && fetchFailureCount === 0;
  if (isOnFirstAttempt || !outdated.delete(query)) return;
  // This ends the wait for a retry.
  void query.cancel({ silent: true });
  void queryClient.invalidateQueries({ queryKey: query.queryKey, exact: true });
}

cache.subscribe(({ query }) => refetchIfOutdated(query as Query));

/**
 * Fetches the queries under a key again. A fetch that is under way finishes first, and one more follows it.
 * `invalidateQueries` alone would miss a change during the first fetch, and cancel every later one in a run of changes.
 */
export function refetch(queryKey: QueryKey): void {
  for (const query of cache.findAll({ queryKey })) {
    outdated.add(query);
    refetchIfOutdated(query);
  }
}
