// Taking a device's finished games, and telling it which the server has.
import { replay } from "@/lib/groups/replay";
import { LOST } from "@/lib/league/sheet";
import { GROUP_ROUTES, type Held, type PostedGame } from "@/lib/protocol/groups";
import { handle } from "../api/handler";
import { lockPlayer } from "../api/identity";
import type { Db } from "../db/schema";
import { lexiconOf } from "../words/words";
import { membersOf, membershipsOf } from "./access";
import { tellMembers } from "./news";
import { dailyPuzzle } from "./puzzles";
import { keepResults, type ResultRow } from "./results";

/** Nothing for a player who is in no group. */
async function firstDayOf(db: Db, playerId: string): Promise<number | undefined> {
  const days = (await membershipsOf(db, playerId)).map((member) => member.first_day);
  return days.length > 0 ? Math.min(...days) : undefined;
}

async function heldFor(db: Db, playerId: string): Promise<Held> {
  const sheets = await db
    .selectFrom("daily_sheets")
    .select(["locale", "game", "days", "hinted"])
    .where("player_id", "=", playerId)
    .execute();
  return { firstDay: await firstDayOf(db, playerId), sheets };
}

async function replayed(posted: PostedGame, player_id: string, now: number): Promise<ResultRow | undefined> {
  const { locale, game, number, difficulty, moves } = posted;
  const puzzle = dailyPuzzle(locale, game, number, now);
  const score = puzzle && replay(puzzle, posted, await lexiconOf(locale));
  if (score === undefined) return undefined;
  const played = { difficulty, moves: JSON.stringify(moves), hinted: Number(posted.hinted === true) };
  return { player_id, locale, game, number, ...played, tries: score === LOST ? null : score, posted_at: now };
}

const postResults = handle(GROUP_ROUTES.postResults, async ({ input, player, db, events, now }) => {
  const firstDay = (await firstDayOf(db, player)) ?? Infinity;
  const results: ResultRow[] = [];
  for (const posted of input.games.filter(({ mode, number }) => mode === "daily" && number >= firstDay)) {
    const result = await replayed(posted, player, now);
    if (result) results.push(result);
  }
  const memberships = await db.transaction().execute(async (trx) => {
    await lockPlayer(trx, player);
    return (await keepResults(trx, results)) ? membershipsOf(trx, player) : [];
  });
  for (const { id, group_id } of memberships)
    await tellMembers(events, await membersOf(db, group_id), { group: group_id, member: id });
  return { refused: input.games.length - results.length };
});

export const POSTING = [postResults, handle(GROUP_ROUTES.readHeld, ({ player, db }) => heldFor(db, player))];
