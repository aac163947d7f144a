import { refetchThrottled } from "../query/live";

/** Has `start-posting.ts` look for results that the server lacks. */
export function postSoon(): void {
  refetchThrottled(["posting"]);
}
