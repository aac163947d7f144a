import { GROUP_TOPIC, type GroupNews } from "@/lib/protocol/groups";
import type { Teller } from "../api/events";
import type { MemberRow } from "./access";

export function tellMembers(events: Teller, members: readonly MemberRow[], news: GroupNews): Promise<void> {
  return events.tell(
    members.map((member) => member.player_id),
    { topic: GROUP_TOPIC, data: news },
  );
}
