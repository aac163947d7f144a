import type { Kysely } from "kysely";

/** A group's latest race. The invitation is kept as it is, since every member may read it. */
export type GroupRaceTables = { group_races: { group_id: string; race_id: string; invitation: string } };

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("group_races")
    .addColumn("group_id", "text", (column) =>
      column.primaryKey().references("groups.id").onDelete("cascade"),
    )
    .addColumn("race_id", "text", (column) =>
      column.notNull().unique().references("races.id").onDelete("cascade"),
    )
    .addColumn("invitation", "text", (column) => column.notNull())
    .execute();
}
