// Asking the browser not to clear the history, and knowing when to advise a copy instead.
import * as v from "valibot";
import { FORMAT_VERSION } from "@/lib/history/format";
import type { Kind } from "@/lib/history/kind";
import { store } from "./store";

const STREAK_AT_STAKE = 2;

const PersistenceSchema = v.object({ version: v.literal(FORMAT_VERSION), isAdvised: v.boolean() });

/** Stored from the first request on. */
const PERSISTENCE: Kind<v.InferOutput<typeof PersistenceSchema>> = {
  prefix: "device:keeping",
  schema: PersistenceSchema,
  merge: (a, b) => (a.isAdvised ? a : b),
};

function note(isAdvised: boolean): void {
  store.journal.add(PERSISTENCE, PERSISTENCE.prefix, { version: FORMAT_VERSION, isAdvised });
}

async function requestPersistence(): Promise<boolean> {
  try {
    return await navigator.storage.persist();
  } catch {
    // Without HTTPS there is no `navigator.storage`.
    return false;
  }
}

/**
 * To be called after a finished game. Asks for persistent storage after the first and, as some browsers prompt for
 * it, again only when a streak is at stake. True once: when that is refused.
 */
export async function needsKeepAdvice(streak: number): Promise<boolean> {
  const read = (): boolean | undefined => store.journal.read(PERSISTENCE, PERSISTENCE.prefix)?.isAdvised;
  const isAtStake = streak >= STREAK_AT_STAKE;
  if (read() === true || (read() === false && !isAtStake)) return false;
  note(false);
  if ((await requestPersistence()) || !isAtStake || read()) return false;
  note(true);
  return true;
}
