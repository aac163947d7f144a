// The table of a full group after a year, from a server that this starts.
import { setImmediate } from "node:timers/promises";
import { GAME_IDS } from "@/lib/games/game";
import { spanOf } from "@/lib/league/period";
import { parseDays } from "@/lib/league/sheet";
import { makeCombinedTable } from "@/lib/league/table";
import { GROUP_LIMITS, GROUP_ROUTES } from "@/lib/protocol/groups";
import { SESSION_ROUTES } from "@/lib/protocol/session";
import { hash } from "@/lib/puzzle/hash";
import type { Db } from "@/server/db/schema";
import { rewriteSheet, type ResultRow } from "@/server/groups/results";
import type { Scratch } from "@/test/database";
import { groupOf, join, makeGroup } from "@/test/groups";
import type { Visitor } from "@/test/visitor";
import { interleaved, printTable, timed } from "./figures";
import { KINDS, withInstance, type Instance } from "./instance";

export const DAYS = 365;
const RUNS = 15;
const MOVES = JSON.stringify(["stare", "cloud", "begin", "beget"]);

/** Writes straight to the database, since the API refuses days that have not begun. */
async function playYear(trx: Db, player_id: string): Promise<void> {
  for (const game of GAME_IDS) {
    const name = { player_id, locale: "en", game };
    const results = Array.from({ length: DAYS }, (_, day): ResultRow => {
      const tries = hash(`${player_id} ${game} ${day}`) % 9 || null;
      return { ...name, number: day + 1, tries, hinted: 0, difficulty: "normal", moves: MOVES, posted_at: 0 };
    });
    await trx.insertInto("daily_results").values(results).execute();
    await rewriteSheet(trx, name);
    // Yields, so that `fetch` notices that its idle connection has closed.
    await setImmediate();
  }
}

/** A group of that many members, who have all played every game for a year. */
export async function fillGroup(
  server: { visitor: () => Visitor },
  scratch: Scratch,
  size: number,
): Promise<{ owner: Visitor; id: string }> {
  const owner = server.visitor();
  const { id, invitation } = await makeGroup(owner, "Player", 1);
  for (let count = 1; count < size; count++) await join(server.visitor(), invitation, "Player", 1);
  const database = scratch.open();
  const { db } = database;
  const members = db.selectFrom("group_members").select("player_id").where("group_id", "=", id);
  for (const { player_id } of await members.execute())
    await db.transaction().execute((trx) => playYear(trx, player_id));
  await database.close();
  return { owner, id };
}

/** What the page does: the members and their day, the scores, and the table of all games and all time. */
async function showTable(owner: Visitor, id: string): Promise<void> {
  const { members } = await groupOf(owner, id, DAYS);
  const { sheets } = await owner.call(GROUP_ROUTES.readSheets, { id, locale: "en" });
  const names = new Map(members.map((member) => [member.id, member.name]));
  const players = sheets.map(({ member, game, days }) => ({
    player: names.get(member) ?? "",
    game,
    scores: parseDays(days),
  }));
  const table = makeCombinedTable(players, spanOf("all", DAYS), DAYS);
  if (table.length < GROUP_LIMITS.members || table.some(({ played }) => played < DAYS * GAME_IDS.length))
    throw new Error("The table is not whole.");
}

async function measure(server: Instance, scratch: Scratch): Promise<string[]> {
  const { owner, id } = await fillGroup(server, scratch, GROUP_LIMITS.members);
  const { you: member } = await groupOf(owner, id);
  const times = await interleaved(RUNS, [
    () => timed(() => showTable(owner, id)),
    () => timed(() => owner.call(GROUP_ROUTES.readSheets, { id, locale: "en" })),
    () => timed(() => groupOf(owner, id, DAYS)),
    () => timed(() => owner.call(GROUP_ROUTES.readSheets, { id, locale: "en", member })),
    () => timed(() => owner.call(SESSION_ROUTES.read, {})),
  ]);
  return times.map((time) => time.toFixed(1));
}

export async function run(): Promise<void> {
  console.log(
    `${GROUP_LIMITS.members} members, ${DAYS} days of every game; median ms of ${RUNS}; the table's target is 200`,
  );
  const rows: string[][] = [];
  for (const kind of KINDS) rows.push([kind, ...(await withInstance(kind, {}, measure))]);
  printTable([
    ["", "the table", "of it, the scores", "of it, the day", "one member's scores", "a bare request"],
    ...rows,
  ]);
}
