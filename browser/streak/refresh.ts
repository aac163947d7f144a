import { streakOf } from "@/lib/history/streak";
import { countedDays } from "@/lib/history/tally";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import { store } from "../store/store";
import { loadTally } from "../store/tally";
import { knownStreak } from "./known-streak";

/** Works the streak out for the header. If the history cannot be read, the header has no number. */
export async function refreshKnownStreak(): Promise<void> {
  const changes = store.changes.getState();
  const days = await loadTally().then(countedDays, () => new Set<number>());
  // A later call has the later history.
  if (store.changes.getState() !== changes) return;
  const today = puzzleNumber(new Date());
  const { length, holdsUntil } = streakOf(days, today);
  const last = Math.max(...[...days].filter((day) => day <= today + 1));
  // `from` is the last counted day rather than today, so that a visit without a game changes nothing stored.
  knownStreak.write(
    length > 0 ? { length, from: Math.min(today, last), until: holdsUntil, last } : undefined,
  );
}
