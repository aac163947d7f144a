import { ApiError } from "@/lib/protocol/api-error";
import { GROUP_LIMITS } from "@/lib/protocol/groups";
import { DAY_MS } from "@/lib/puzzle/calendar";
import { newSecret } from "../api/secrets";
import type { Db } from "../db/schema";
import type { GroupRow } from "./access";

export function expiryFrom(now: number): number {
  return now + GROUP_LIMITS.invitationDays * DAY_MS;
}

export function newInvitation(now: number): Pick<GroupRow, "invitation" | "invitation_expires_at"> {
  return { invitation: newSecret(), invitation_expires_at: expiryFrom(now) };
}

export function workingInvitation(group: GroupRow, now: number): string | undefined {
  return group.invitation_expires_at > now ? (group.invitation ?? undefined) : undefined;
}

/** A replaced invitation gets the same error as one that never existed. */
export async function invitingGroup(db: Db, invitation: string, now: number): Promise<GroupRow> {
  const group = await db
    .selectFrom("groups")
    .selectAll()
    .where("invitation", "=", invitation)
    .executeTakeFirst();
  if (!group || !workingInvitation(group, now)) throw new ApiError("expired");
  return group;
}
