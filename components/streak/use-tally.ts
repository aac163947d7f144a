import { loadTally } from "@/browser/store/tally";
import type { Tally } from "@/lib/history/tally";
import { useStored } from "../query/use-stored";

export function useTally(): { value?: Tally; failed?: boolean } {
  return useStored(["tally"], loadTally);
}
