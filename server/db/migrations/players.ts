import type { Generated, Kysely } from "kysely";

export type PlayerTables = {
  players: { id: string; sync: Generated<number>; created_at: number };
  /** A removed device keeps its row, so that its requests get `removed` and not `unknown`. */
  devices: {
    id: string;
    player_id: string;
    secret_hash: string;
    created_at: number;
    seen_at: number;
    removed: Generated<number>;
  };
};

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("players")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("sync", "integer", (column) => column.notNull().defaultTo(0))
    .addColumn("created_at", "double precision", (column) => column.notNull())
    .execute();
  await schema
    .createTable("devices")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("player_id", "text", (column) => column.notNull().references("players.id").onDelete("cascade"))
    .addColumn("secret_hash", "text", (column) => column.notNull().unique())
    .addColumn("created_at", "double precision", (column) => column.notNull())
    .addColumn("seen_at", "double precision", (column) => column.notNull())
    .addColumn("removed", "integer", (column) => column.notNull().defaultTo(0))
    .execute();
  await schema.createIndex("devices_by_player").on("devices").column("player_id").execute();
}
