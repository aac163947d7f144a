import { nextReminder } from "@/lib/reminder/schedule";
import type { Db } from "../db/schema";

/** Moves on the reminders that have fallen due since the backup, since they may have been sent. */
export async function skipPastReminders(backup: Db, now: number): Promise<void> {
  for (const reminder of await backup
    .selectFrom("reminders")
    .selectAll()
    .where("due_at", "<=", now)
    .execute()) {
    const { day, at } = nextReminder(reminder, now + 60_000);
    await backup
      .updateTable("reminders")
      .set({ due_day: day, due_at: at })
      .where("id", "=", reminder.id)
      .execute();
  }
}
