import { GROUP_ROUTES } from "@/lib/protocol/groups";
import { call } from "../api/call";
import { updateSnapshot } from "../api/account-snapshot";

function markLeaving(id: string, isLeaving: boolean): void {
  updateSnapshot((last) => ({
    ...last,
    groups: last.groups.map((group) => (group.id === id ? { ...group, isLeaving } : group)),
  }));
}

/** Marked first, since any tab may hear that the group is gone before this one has its answer. */
export async function leaveGroup(id: string): Promise<void> {
  markLeaving(id, true);
  await call(GROUP_ROUTES.leaveGroup, { id }).catch((error: unknown) => {
    markLeaving(id, false);
    throw error;
  });
}
