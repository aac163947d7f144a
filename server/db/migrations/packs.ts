import type { Kysely } from "kysely";

export type PackTables = {
  /** A short link belongs to nobody. */
  pack_links: { id: string; bytes: number; expires_at: number; code: string };
  group_packs: { group_id: string; id: string; title: string; size: number; given_at: number; code: string };
  pack_results: { group_id: string; pack_id: string; member_id: string; marks: string };
};

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("pack_links")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("bytes", "integer", (column) => column.notNull())
    .addColumn("expires_at", "double precision", (column) => column.notNull())
    .addColumn("code", "text", (column) => column.notNull())
    .execute();
  await schema
    .createTable("group_packs")
    .addColumn("group_id", "text", (column) => column.notNull().references("groups.id").onDelete("cascade"))
    .addColumn("id", "text", (column) => column.notNull())
    .addColumn("title", "text", (column) => column.notNull())
    .addColumn("size", "integer", (column) => column.notNull())
    .addColumn("given_at", "double precision", (column) => column.notNull())
    .addColumn("code", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("group_packs_key", ["group_id", "id"])
    .execute();
  await schema
    .createTable("pack_results")
    .addColumn("group_id", "text", (column) => column.notNull())
    .addColumn("pack_id", "text", (column) => column.notNull())
    .addColumn("member_id", "text", (column) =>
      column.notNull().references("group_members.id").onDelete("cascade"),
    )
    .addColumn("marks", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("pack_results_key", ["group_id", "pack_id", "member_id"])
    .addForeignKeyConstraint(
      "pack_results_pack",
      ["group_id", "pack_id"],
      "group_packs",
      ["group_id", "id"],
      (key) => key.onDelete("cascade"),
    )
    .execute();
  await schema.createIndex("pack_results_by_member").on("pack_results").column("member_id").execute();
}
