import type { CreateTableBuilder, Kysely } from "kysely";
import type { Difficulty, GameId } from "@/lib/games/game";

type PlayersGame = { player_id: string; locale: string; game: GameId };

export type GroupTables = {
  groups: {
    id: string;
    title: string;
    /** A member's id. Once that member is gone, the earliest one is the owner. */
    owner_id: string;
    /**
     * Not hashed, because the owner can view it again. It gives access to nothing that is not in the database
     * already.
     */
    invitation: string | null;
    invitation_expires_at: number;
    first_day: number;
    revision: number;
  };
  group_members: {
    /** The id that other members see, in place of the player's. */
    id: string;
    group_id: string;
    player_id: string;
    name: string;
    /** The group's revision when they joined. */
    arrival: number;
    /** The group sees no result of an earlier day. */
    first_day: number;
  };
  daily_results: PlayersGame & {
    number: number;
    /** Null for a loss. */
    tries: number | null;
    hinted: number;
    difficulty: Difficulty;
    /** A JSON list. */
    moves: string;
    posted_at: number;
  };
  /** A compact copy of the results, one character a day, so that a table needs one row for each member and game. */
  daily_sheets: PlayersGame & { days: string; hinted: string };
};

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const playersTable = (name: string): CreateTableBuilder<string, "player_id"> =>
    schema
      .createTable(name)
      .addColumn("player_id", "text", (column) =>
        column.notNull().references("players.id").onDelete("cascade"),
      );

  await schema
    .createTable("groups")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("title", "text", (column) => column.notNull())
    .addColumn("owner_id", "text", (column) => column.notNull())
    .addColumn("invitation", "text", (column) => column.unique())
    .addColumn("invitation_expires_at", "double precision", (column) => column.notNull())
    .addColumn("first_day", "integer", (column) => column.notNull())
    .addColumn("revision", "integer", (column) => column.notNull())
    .execute();
  await playersTable("group_members")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("group_id", "text", (column) => column.notNull().references("groups.id").onDelete("cascade"))
    .addColumn("name", "text", (column) => column.notNull())
    .addColumn("arrival", "integer", (column) => column.notNull())
    .addColumn("first_day", "integer", (column) => column.notNull())
    .addUniqueConstraint("group_members_once", ["player_id", "group_id"])
    .execute();
  await schema.createIndex("group_members_by_group").on("group_members").column("group_id").execute();
  await playersTable("daily_results")
    .addColumn("number", "integer", (column) => column.notNull())
    .addColumn("locale", "text", (column) => column.notNull())
    .addColumn("game", "text", (column) => column.notNull())
    .addColumn("tries", "integer")
    .addColumn("hinted", "integer", (column) => column.notNull())
    .addColumn("difficulty", "text", (column) => column.notNull())
    .addColumn("moves", "text", (column) => column.notNull())
    .addColumn("posted_at", "double precision", (column) => column.notNull())
    .addPrimaryKeyConstraint("daily_results_key", ["player_id", "number", "locale", "game"])
    .execute();
  await playersTable("daily_sheets")
    .addColumn("locale", "text", (column) => column.notNull())
    .addColumn("game", "text", (column) => column.notNull())
    .addColumn("days", "text", (column) => column.notNull())
    .addColumn("hinted", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("daily_sheets_key", ["player_id", "locale", "game"])
    .execute();
}
