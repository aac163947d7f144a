// Taking a device's finished games, and telling it which the server has.
import { hashOfPlay } from "@/lib/groups/unposted";
import { verifiedTries } from "@/lib/groups/replay";
import { LOST } from "@/lib/league/sheet";
import { GROUP_ROUTES, type PostedResults, type PostedGame } from "@/lib/protocol/groups";
import { handle } from "../api/handler";
import { lockPlayer } from "../api/identity";
import type { Db } from "../db/schema";
import { lexiconOf } from "../words/words";
import { whenFree } from "../yielding";
import { membershipsOf } from "./access";
import { notifyOfResults } from "./notify";
import { dailyPuzzle } from "./puzzles";
import { keepResults, type ResultRow } from "./results";
import { followSyncedGames } from "./synced-plays";

/** More than the days whose guesses a page can show, in several languages. */
const LATEST_RESULTS = 40;

/** Infinity for a player who is in no group. */
function firstDayOf(memberships: readonly { first_day: number }[]): number {
  return Math.min(...memberships.map(({ first_day }) => first_day));
}

async function latestOf(db: Db, playerId: string): Promise<PostedResults["latest"]> {
  const rows = await db
    .selectFrom("daily_results")
    .select(["locale", "game", "number", "difficulty", "moves"])
    .where("player_id", "=", playerId)
    .orderBy("number", "desc")
    .limit(LATEST_RESULTS)
    .execute();
  return rows.map(({ difficulty, moves, ...puzzle }) => ({
    ...puzzle,
    play: hashOfPlay({ difficulty, moves: JSON.parse(moves) as string[] }),
  }));
}

const readHeld = handle(GROUP_ROUTES.readHeld, async ({ player, hasSync, db }) => {
  const groups = await db
    .selectFrom("group_members")
    .innerJoin("groups", "groups.id", "group_id")
    .select(["groups.id", "title", "group_members.first_day"])
    .where("player_id", "=", player)
    .execute();
  if (groups.length === 0) return { sheets: [] };
  const sheets = await db
    .selectFrom("daily_sheets")
    .select(["locale", "game", "days", "hinted"])
    .where("player_id", "=", player)
    .execute();
  return {
    firstDay: firstDayOf(groups),
    groups: groups.map(({ id, title }) => ({ id, title })),
    sheets,
    latest: hasSync ? await latestOf(db, player) : undefined,
  };
});

async function replayed(posted: PostedGame, player_id: string, now: number): Promise<ResultRow | undefined> {
  const { locale, game, number, difficulty, moves } = posted;
  const puzzle = await dailyPuzzle(locale, game, number, now);
  if (!puzzle) return undefined;
  const lexicon = await lexiconOf(locale);
  const score = await whenFree(() => verifiedTries(puzzle, posted, lexicon));
  if (score === undefined) return undefined;
  const played = { difficulty, moves: JSON.stringify(moves), hinted: Number(posted.hinted === true) };
  return { player_id, locale, game, number, ...played, tries: score === LOST ? null : score, posted_at: now };
}

const postResults = handle(GROUP_ROUTES.postResults, async ({ input, player, db, events, now }) => {
  const firstDay = firstDayOf(await membershipsOf(db, player));
  const results: ResultRow[] = [];
  for (const posted of input.games.filter(({ mode, number }) => mode === "daily" && number >= firstDay)) {
    const result = await replayed(posted, player, now);
    if (result) results.push(result);
  }
  const isChanged = await db.transaction().execute(async (trx) => {
    const { hasSync } = await lockPlayer(trx, player);
    const isCorrected = hasSync && (await followSyncedGames(trx, player, input.games, results));
    return (await keepResults(trx, results)) || isCorrected;
  });
  if (isChanged) await notifyOfResults(db, events, player);
  return { refused: input.games.length - results.length };
});

export const POSTING = [postResults, readHeld];
