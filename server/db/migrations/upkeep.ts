import type { Generated, Kysely } from "kysely";

/** Empty until a request reveals the scheme. */
export type UrlScheme = "http" | "https" | "";

export type UpkeepTables = {
  /** What a restore must not bring back. The hash of a kind and a random id says nothing about either. */
  deletions: { hash: string };
  /** The scheme that the device uses. Once it is HTTPS it stays so, which keeps the cookie `Secure`. */
  devices: { scheme: Generated<UrlScheme> };
};

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("deletions")
    .addColumn("hash", "text", (column) => column.primaryKey())
    .execute();
  await schema
    .alterTable("devices")
    .addColumn("scheme", "text", (column) => column.notNull().defaultTo(""))
    .execute();
  // A covering index, so that summing the links' sizes does not read their codes.
  await schema
    .createIndex("pack_links_by_expiry")
    .on("pack_links")
    .columns(["expires_at", "bytes"])
    .execute();
}
