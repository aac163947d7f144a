import type { Kysely } from "kysely";

/** No player, address or time: a report leaves nothing but its count. */
export type ReportTables = { reports: { locale: string; kind: string; word: string; count: number } };

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("reports")
    .addColumn("locale", "text", (column) => column.notNull())
    .addColumn("kind", "text", (column) => column.notNull())
    .addColumn("word", "text", (column) => column.notNull())
    .addColumn("count", "integer", (column) => column.notNull())
    .addPrimaryKeyConstraint("reports_key", ["locale", "kind", "word"])
    .execute();
}
