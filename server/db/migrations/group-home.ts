import type { Kysely } from "kysely";
import type { GameId } from "@/lib/games/game";
import { makeDays } from "@/lib/league/sheet";
import type { Reaction } from "@/lib/protocol/groups";
import type { GroupTables } from "./groups";

export type GroupHomeTables = {
  groups: { members_invite: number };
  /** The id of the member that this one says they are. That member may have left since. */
  group_members: { claims: string | null };
  /** The easy wins among `days`. */
  daily_sheets: { easy: string };
  /** One member's reaction to a result of another, the target. */
  reactions: {
    target_id: string;
    number: number;
    locale: string;
    game: GameId;
    member_id: string;
    emoji: Reaction;
    made_at: number;
  };
};

async function markEasyWins(db: Kysely<GroupTables & GroupHomeTables>): Promise<void> {
  const wins = db
    .selectFrom("daily_results")
    .where((row) => row.and({ difficulty: "easy", hinted: 0 }))
    .where("tries", "is not", null);
  for (const name of await wins.select(["player_id", "locale", "game"]).distinct().execute()) {
    const rows = await wins
      .select(["number", "tries"])
      .where((row) => row.and(name))
      .execute();
    await db
      .updateTable("daily_sheets")
      .set({ easy: makeDays(new Map(rows.map(({ number, tries }) => [number, tries ?? 0]))) })
      .where((row) => row.and(name))
      .execute();
  }
}

export async function up(db: Kysely<GroupTables & GroupHomeTables>): Promise<void> {
  const { schema } = db;
  await schema
    .alterTable("groups")
    .addColumn("members_invite", "integer", (column) => column.notNull().defaultTo(1))
    .execute();
  await schema.alterTable("group_members").addColumn("claims", "text").execute();
  await schema
    .alterTable("daily_sheets")
    .addColumn("easy", "text", (column) => column.notNull().defaultTo(""))
    .execute();
  await markEasyWins(db);
  await schema
    .createTable("reactions")
    .addColumn("target_id", "text", (column) =>
      column.notNull().references("group_members.id").onDelete("cascade"),
    )
    .addColumn("number", "integer", (column) => column.notNull())
    .addColumn("locale", "text", (column) => column.notNull())
    .addColumn("game", "text", (column) => column.notNull())
    .addColumn("member_id", "text", (column) =>
      column.notNull().references("group_members.id").onDelete("cascade"),
    )
    .addColumn("emoji", "text", (column) => column.notNull())
    .addColumn("made_at", "double precision", (column) => column.notNull())
    .addPrimaryKeyConstraint("reactions_key", ["target_id", "number", "locale", "game", "member_id"])
    .execute();
  await schema.createIndex("reactions_by_member").on("reactions").column("member_id").execute();
}
