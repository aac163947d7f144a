import type { ColumnDefinitionBuilder, Generated, Kysely } from "kysely";

export type SyncTables = {
  /** A vault is the server's copy of a player's synced history. It exists while sync is on. `cursors` is JSON. */
  vaults: { player_id: string; revision: number; entries: number; bytes: number; cursors: string };
  /** `id` is the player's id followed by the key. `json` is `[key, value]`. */
  entries: { id: string; player_id: string; revision: number; bytes: number; json: string };
  /** `recovery_hash` is the recovery link that the device has made or used. */
  synced_devices: { device_id: string; name: string; recovery_hash: Generated<string> };
  /** A recovery link has no code and no expiry. */
  device_links: {
    hash: string;
    player_id: string;
    code_hash: string | null;
    expires_at: number | null;
    made_by: string;
    used_by: string | null;
    attempt_hash: string | null;
  };
};

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

const ofVault = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references("vaults.player_id").onDelete("cascade");

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("vaults")
    .addColumn("player_id", "text", (column) =>
      column.primaryKey().references("players.id").onDelete("cascade"),
    )
    .addColumn("revision", "integer", required)
    .addColumn("entries", "integer", required)
    .addColumn("bytes", "integer", required)
    .addColumn("cursors", "text", required)
    .execute();
  await schema
    .createTable("entries")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("player_id", "text", ofVault)
    .addColumn("revision", "integer", required)
    .addColumn("bytes", "integer", required)
    .addColumn("json", "text", required)
    .execute();
  await schema.createIndex("entries_by_revision").on("entries").columns(["player_id", "revision"]).execute();
  await schema
    .createTable("synced_devices")
    .addColumn("device_id", "text", (column) =>
      column.primaryKey().references("devices.id").onDelete("cascade"),
    )
    .addColumn("name", "text", required)
    .addColumn("recovery_hash", "text", (column) => column.notNull().defaultTo(""))
    .execute();
  await schema
    .createTable("device_links")
    .addColumn("hash", "text", (column) => column.primaryKey())
    .addColumn("player_id", "text", ofVault)
    .addColumn("code_hash", "text", (column) => column.unique())
    .addColumn("expires_at", "double precision")
    .addColumn("made_by", "text", required)
    .addColumn("used_by", "text")
    .addColumn("attempt_hash", "text")
    .execute();
  await schema.createIndex("device_links_by_player").on("device_links").column("player_id").execute();
}
