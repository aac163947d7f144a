import { noteDeletion } from "../db/deletions";
import type { Db } from "../db/schema";

export async function deleteReminder(trx: Db, id: string): Promise<void> {
  const deleted = await trx.deleteFrom("reminders").where("id", "=", id).returning("id").executeTakeFirst();
  if (deleted) await noteDeletion(trx, "reminder", id);
}

/** Notes each deletion, since a backup may hold the reminder from before it was tied to a device. */
export async function deleteRemindersOf(
  trx: Db,
  who: { device_id: string } | { player_id: string },
): Promise<void> {
  const rows = await trx
    .selectFrom("reminders")
    .innerJoin("devices", "devices.id", "device_id")
    .select("reminders.id")
    .where((row) => row.and(who))
    .execute();
  for (const { id } of rows) await deleteReminder(trx, id);
}
