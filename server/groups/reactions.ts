// Members' reactions to each other's results. They cascade from both members.
import { ApiError } from "@/lib/protocol/api-error";
import { GROUP_LIMITS, GROUP_ROUTES, type Reaction } from "@/lib/protocol/groups";
import { DAY_MS } from "@/lib/puzzle/calendar";
import { handle } from "../api/handler";
import type { Db, Tables } from "../db/schema";
import { asMember, memberIn, type MemberRow, type Membership } from "./access";
import { changeAndNotify } from "./notify";

type ResultName = Pick<Tables["reactions"], "target_id" | "locale" | "game">;

const keyOf = ({ target_id, locale, game }: ResultName): string => `${target_id}/${locale}/${game}`;

/** Returns a lookup of the emoji that a result has, the commonest first. */
export async function reactionsOnDay(
  db: Db,
  members: readonly MemberRow[],
  day: number,
): Promise<(result: ResultName) => Reaction[] | undefined> {
  const rows = await db
    .selectFrom("reactions")
    .select(["target_id", "locale", "game", "emoji"])
    .where(
      "target_id",
      "in",
      members.map(({ id }) => id),
    )
    .where("number", "=", day)
    .groupBy(["target_id", "locale", "game", "emoji"])
    .orderBy(({ fn }) => fn.countAll(), "desc")
    .orderBy(({ fn }) => fn.max("made_at"), "desc")
    .execute();
  const byResult = new Map<string, Reaction[]>();
  for (const row of rows) byResult.set(keyOf(row), [...(byResult.get(keyOf(row)) ?? []), row.emoji]);
  return (result) => byResult.get(keyOf(result));
}

/** Deletes the reactions to those of a sheet's results that are gone, or no longer count. */
export async function dropStrayReactions(
  trx: Db,
  name: Pick<Tables["daily_sheets"], "player_id" | "locale" | "game">,
): Promise<void> {
  const { player_id, locale, game } = name;
  const counted = trx
    .selectFrom("daily_results")
    .select("number")
    .where((row) => row.and({ ...name, hinted: 0 }));
  await trx
    .deleteFrom("reactions")
    .where("target_id", "in", trx.selectFrom("group_members").select("id").where("player_id", "=", player_id))
    .where((row) => row.and({ locale, game }))
    .where("number", "not in", counted)
    .execute();
}

/** Copies one member's reactions, given and received, to the member that they become. */
export async function moveReactions(trx: Db, from: string, to: string): Promise<void> {
  for (const [side, other] of [
    ["member_id", "target_id"],
    ["target_id", "member_id"],
  ] as const) {
    const kept = ["number", "locale", "game", "emoji", "made_at", other] as const;
    const rows = trx
      .selectFrom("reactions")
      .select(kept)
      .select(({ cast, val }) => cast(val(to), "text").as(side))
      .where(side, "=", from)
      .where(other, "!=", to);
    await trx
      .insertInto("reactions")
      .columns([...kept, side])
      .expression(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export async function sweepReactions(db: Db, now: number): Promise<void> {
  await db
    .deleteFrom("reactions")
    .where("made_at", "<", now - GROUP_LIMITS.reactionDays * DAY_MS)
    .execute();
}

const readReactions = handle(GROUP_ROUTES.readReactions, async ({ input, player, db }) => {
  const target = memberIn(await asMember(db, input.id, player), input.member);
  const { locale, game, day } = input;
  const reactions = await db
    .selectFrom("reactions")
    .select(["member_id as member", "emoji"])
    .where((row) => row.and({ target_id: target.id, number: Number(day), locale, game }))
    .orderBy("made_at")
    .execute();
  return { reactions };
});

const react = handle(GROUP_ROUTES.react, (asked) => {
  const { member, locale, game, day: number, emoji } = asked.input;

  async function write(trx: Db, membership: Membership): Promise<void> {
    const target = memberIn(membership, member);
    if (target === membership.self) throw new ApiError("invalid", "You cannot react to your own result.");
    const result = await trx
      .selectFrom("daily_results")
      .select("number")
      .where((row) => row.and({ player_id: target.player_id, number, locale, game, hinted: 0 }))
      .executeTakeFirst();
    if (!result || number < target.first_day) throw new ApiError("missing");
    const name = { target_id: target.id, number, locale, game, member_id: membership.self.id };
    await trx
      .deleteFrom("reactions")
      .where((row) => row.and(name))
      .execute();
    if (emoji)
      await trx
        .insertInto("reactions")
        .values({ ...name, emoji, made_at: asked.now })
        .execute();
  }

  return changeAndNotify(asked, asMember, write, member);
});

export const REACTING = [readReactions, react];
