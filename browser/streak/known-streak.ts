// The overall streak as it was last worked out, so that a header shows it without reading the history.
import * as v from "valibot";
import type { GameRecord } from "@/lib/history/record";
import { DeviceValue } from "../store/device-value";

/** `length` holds on the days `from` to `until`, and `last` is the latest counted day. No streak has no value. */
export const knownStreak = new DeviceValue(
  "streak",
  v.object({ length: v.number(), from: v.number(), until: v.number(), last: v.number() }),
);

/** Nothing if there is no streak, or if it has to be worked out first. */
export function knownLength(today: number): number | undefined {
  const known = knownStreak.read();
  return known && known.from <= today && today <= known.until ? known.length : undefined;
}

/** To call with each game that is saved, since the page may close before the streak is worked out again. */
export function forgetStreakChangedBy({ mode, number, finishedAt }: GameRecord): void {
  if (mode === "daily" && finishedAt && number !== knownStreak.read()?.last) knownStreak.write(undefined);
}
