import { GROUP_TOPIC, type GroupNews } from "@/lib/protocol/groups";
import type { Publisher } from "../api/events";
import type { MemberRow } from "./access";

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
