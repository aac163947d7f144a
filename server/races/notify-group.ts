import { GROUP_RACE_TOPIC } from "@/lib/protocol/races";
import type { Publisher } from "../api/events";
import type { Db } from "../db/schema";

/** Does nothing for a race that is no group's. */
export async function notifyGroup(db: Db, events: Publisher, raceId: string): Promise<void> {
  const members = await db
    .selectFrom("group_races")
    .innerJoin("group_members", "group_members.group_id", "group_races.group_id")
    .select("player_id")
    .where("race_id", "=", raceId)
    .execute();
  if (members.length === 0) return;
  await events.publish(
    members.map(({ player_id: player }) => player),
    { topic: GROUP_RACE_TOPIC },
  );
}
