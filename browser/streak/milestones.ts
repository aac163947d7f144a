// The milestones that are entries of their own.
import { createStore } from "zustand/vanilla";
import { FORMAT_VERSION } from "@/lib/history/format";
import { STORED_MILESTONES, type StoredMilestone } from "@/lib/history/milestone-kind";
import { store } from "../store/store";

/** What reached each of them on this page, so that it is mentioned there and nowhere else. */
export const reachedHere = createStore<Partial<Record<StoredMilestone, string>>>(() => ({}));

export function isStored(name: string): boolean {
  return store.journal.read(STORED_MILESTONES, STORED_MILESTONES.prefix + name) !== undefined;
}

/** `by` names the game, riddle or lesson. */
export function reachMilestone(name: StoredMilestone, by: string): void {
  if (isStored(name)) return;
  store.change((journal) =>
    journal.add(STORED_MILESTONES, STORED_MILESTONES.prefix + name, { version: FORMAT_VERSION }),
  );
  reachedHere.setState({ [name]: by });
}
