import type { Generated, Kysely } from "kysely";

/** Empty until a request has shown it. */
export type UrlScheme = "http" | "https" | "";

export type UpkeepTables = {
  /** What a restore must not bring back. The hash of a kind and a random id says nothing about either. */
  deletions: { hash: string };
  /** How the device's cookie travels. Once that is HTTPS, it stays so. */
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
  // The sum of all short links' sizes then reads none of their codes.
  await schema
    .createIndex("pack_links_by_expiry")
    .on("pack_links")
    .columns(["expires_at", "bytes"])
    .execute();
}
