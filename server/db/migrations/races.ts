import type { Kysely } from "kysely";

/** `state` is JSON: a `Race` without its racers, and a `Racer` without their player. */
export type RaceTables = {
  races: { id: string; invitation_hash: string; revision: number; expires_at: number; state: string };
  racers: { race_id: string; player_id: string; state: string };
};

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("races")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("invitation_hash", "text", (column) => column.notNull().unique())
    .addColumn("revision", "integer", (column) => column.notNull())
    .addColumn("expires_at", "double precision", (column) => column.notNull())
    .addColumn("state", "text", (column) => column.notNull())
    .execute();
  await schema.createIndex("races_by_expiry").on("races").column("expires_at").execute();
  await schema
    .createTable("racers")
    .addColumn("race_id", "text", (column) => column.notNull().references("races.id").onDelete("cascade"))
    .addColumn("player_id", "text", (column) => column.notNull().references("players.id").onDelete("cascade"))
    .addColumn("state", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("racers_key", ["race_id", "player_id"])
    .execute();
  await schema.createIndex("racers_by_player").on("racers").column("player_id").execute();
}
