import type { Kysely } from "kysely";

/** No player, address or time. A loss has no tries. */
export type ScoreTables = {
  scores: {
    day: number;
    locale: string;
    game: string;
    receipt: number;
    difficulty: string;
    tries: number | null;
  };
};

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("scores")
    .addColumn("day", "integer", (column) => column.notNull())
    .addColumn("locale", "text", (column) => column.notNull())
    .addColumn("game", "text", (column) => column.notNull())
    .addColumn("receipt", "integer", (column) => column.notNull())
    .addColumn("difficulty", "text", (column) => column.notNull())
    .addColumn("tries", "integer")
    .addPrimaryKeyConstraint("scores_key", ["day", "locale", "game", "receipt"])
    .execute();
  await schema
    .createIndex("scores_by_tries")
    .on("scores")
    .columns(["day", "locale", "game", "difficulty", "tries"])
    .execute();
}
