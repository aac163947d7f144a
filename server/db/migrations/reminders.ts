import type { Kysely } from "kysely";

export type ReminderTables = {
  /** One row, whose id is 1. */
  push_keys: { id: number; public_key: string; private_key: string };
  reminders: {
    /** The hash of the endpoint. */
    id: string;
    /** Set if the browser is a player's device. */
    device_id: string | null;
    endpoint: string;
    p256dh: string;
    auth: string;
    host: string;
    locale: string;
    time: string;
    zone: string;
    played_day: number;
    /** The last day whose reminder was sent or skipped. */
    done_day: number;
    due_day: number;
    due_at: number;
    seen_at: number;
  };
};

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("push_keys")
    .addColumn("id", "integer", (column) => column.primaryKey())
    .addColumn("public_key", "text", (column) => column.notNull())
    .addColumn("private_key", "text", (column) => column.notNull())
    .execute();
  let table = schema
    .createTable("reminders")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("device_id", "text", (column) => column.references("devices.id").onDelete("cascade"));
  for (const [type, names] of [
    ["text", ["endpoint", "p256dh", "auth", "host", "locale", "time", "zone"]],
    ["integer", ["played_day", "done_day", "due_day"]],
    ["double precision", ["due_at", "seen_at"]],
  ] as const)
    for (const name of names) table = table.addColumn(name, type, (column) => column.notNull());
  await table.execute();
  await schema.createIndex("reminders_by_time").on("reminders").column("due_at").execute();
  await schema.createIndex("reminders_by_device").on("reminders").column("device_id").execute();
}
