import type { Kysely } from "kysely";

export type PackCorrectionColumns = {
  /** The id of a corrected pack's first version. */
  group_packs: { original: string | null };
};

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable("group_packs").addColumn("original", "text").execute();
}
