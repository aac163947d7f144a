import { GROUP_TOPIC, type GroupNews } from "@/lib/protocol/groups";
import { PACK_TOPIC } from "@/lib/protocol/packs";
import type { Publisher } from "../api/events";
import type { Db } from "../db/schema";
import {
  changeGroup,
  membersOf,
  membershipsOf,
  type asMember,
  type MemberRow,
  type Membership,
} from "./access";

export function notifyMembers(
  events: Publisher,
  members: readonly MemberRow[],
  news: GroupNews,
): Promise<void> {
  return events.publish(
    members.map((member) => member.player_id),
    { topic: GROUP_TOPIC, data: news },
  );
}

export function notifyOfPacks(events: Publisher, members: readonly MemberRow[]): Promise<void> {
  return events.publish(
    members.map((member) => member.player_id),
    { topic: PACK_TOPIC },
  );
}

/** A player's daily results show in all of their groups. */
export async function notifyOfResults(db: Db, events: Publisher, playerId: string): Promise<void> {
  for (const { id, group_id } of await membershipsOf(db, playerId))
    await notifyMembers(events, await membersOf(db, group_id), { group: group_id, member: id });
}

type Asked = { input: { id: string }; player: string; db: Db; events: Publisher };

/** Notifies everyone who was a member before the change. `member` is set if only their results change. */
export async function changeAndNotify(
  asked: Asked,
  check: typeof asMember,
  write: (trx: Db, membership: Membership) => Promise<unknown>,
  member?: string,
): Promise<Record<string, never>> {
  const members = await changeGroup(asked, check, write);
  await notifyMembers(asked.events, members, { group: asked.input.id, member });
  return {};
}
