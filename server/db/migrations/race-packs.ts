import type { Kysely } from "kysely";

/** Not in the race's `state`, which every move reads. */
export type RacePackTables = { races: { pack_code: string | null } };

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable("races").addColumn("pack_code", "text").execute();
}
