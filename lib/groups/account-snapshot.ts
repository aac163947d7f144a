// The player, sync state and groups that the server last reported, kept so that a page can tell the player what
// they have lost since.
import * as v from "valibot";
import type { ApiSession } from "../protocol/session";

const Group = v.object({ id: v.string(), title: v.string(), isLeaving: v.optional(v.boolean()) });

export const AccountSnapshotSchema = v.object({
  player: v.optional(v.string()),
  sync: v.optional(v.boolean()),
  groups: v.array(Group),
  /** Set until the player closes the notice. `ended`: the server knows the device, but its sync is off. */
  lostSync: v.optional(v.picklist(["removed", "unknown", "ended"])),
  /** The server no longer knows a browser that did not sync. */
  isForgotten: v.optional(v.boolean()),
  lostGroups: v.array(Group),
});

export type AccountSnapshot = v.InferOutput<typeof AccountSnapshotSchema>;
type Group = v.InferOutput<typeof Group>;

/** `groups` are all that the player is in now. */
export function withGroups(last: AccountSnapshot, groups: readonly Group[]): AccountSnapshot {
  const isGone = ({ id, isLeaving }: Group): boolean => !isLeaving && !groups.some((now) => now.id === id);
  return {
    ...last,
    groups: groups.map((group) => ({ ...last.groups.find(({ id }) => id === group.id), ...group })),
    lostGroups: [...last.lostGroups, ...last.groups].filter(isGone),
  };
}

/** `hasSynced` is used if there is no snapshot yet. A browser that never had a player gets no snapshot. */
export function withSession(
  last: AccountSnapshot | undefined,
  { player, sync, lost }: Omit<ApiSession, "api">,
  hasSynced: boolean,
): AccountSnapshot | undefined {
  const before = last ?? { sync: hasSynced, groups: [], lostGroups: [] };
  if (player) {
    const isOther = last !== undefined && last.player !== player;
    const lostSync = sync ? undefined : before.sync && !isOther ? "ended" : before.lostSync;
    return { player, sync, lostSync, groups: isOther ? [] : before.groups, lostGroups: before.lostGroups };
  }
  if (last ? !last.player : !lost) return last;
  // A removed device's groups are still its player's.
  if (lost === "removed") return { lostSync: lost, groups: [], lostGroups: before.lostGroups };
  const { lostGroups } = withGroups(before, []);
  return { ...(before.sync ? { lostSync: "unknown" } : { isForgotten: true }), groups: [], lostGroups };
}

export function hasLoss({ lostSync, isForgotten = false, lostGroups }: AccountSnapshot): boolean {
  return lostSync !== undefined || isForgotten || lostGroups.length > 0;
}

export function withoutLosses({ player, sync, groups }: AccountSnapshot): AccountSnapshot {
  return { player, sync, groups, lostGroups: [] };
}
