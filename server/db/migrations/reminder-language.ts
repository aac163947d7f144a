import type { Kysely } from "kysely";

/** The notification's language, if that is not the puzzle's. */
export type ReminderLanguageColumns = { reminders: { ui: string | null } };

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable("reminders").addColumn("ui", "text").execute();
}
