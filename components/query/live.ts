// For queries of the API that follow the server's events.
import { hashKey, type QueryKey } from "@tanstack/react-query";
import { retryDelay } from "@/browser/api/backoff";
import { refetch } from "./client";

/** A burst of events costs one request in this time. */
const THROTTLE_MS = 300;

/** Query options. The last data stays meanwhile, and `failureReason` has the error. */
export const RETRY_FOREVER = {
  retry: true,
  retryDelay: (retries: number): number => retryDelay(retries, 2000, 60_000),
};

/** The keys that were just refetched, and whether another call has come since. */
const throttled = new Map<string, boolean>();

export function refetchThrottled(queryKey: QueryKey): void {
  const hash = hashKey(queryKey);
  if (throttled.has(hash)) return void throttled.set(hash, true);
  throttled.set(hash, false);
  refetch(queryKey);
  setTimeout(() => {
    const isWanted = throttled.get(hash);
    throttled.delete(hash);
    if (isWanted) refetchThrottled(queryKey);
  }, THROTTLE_MS);
}
