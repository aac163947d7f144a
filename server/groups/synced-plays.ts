// Where two devices have finished one puzzle, a group keeps the play that sync keeps.
import { slotOf } from "@/lib/games/game";
import { correctedMarks } from "@/lib/groups/pack-marks";
import { GAMES } from "@/lib/history/record-merge";
import { PACKS } from "@/lib/pack/progress";
import type { PostedGame } from "@/lib/protocol/groups";
import { PACK_ROUTES } from "@/lib/protocol/packs";
import { SYNC_LIMITS } from "@/lib/protocol/sync";
import { handle } from "../api/handler";
import type { Db } from "../db/schema";
import { GAME_BYTES, readSynced } from "../sync/read-synced";
import { asMember, changeGroup } from "./access";
import { notifyOfPacks } from "./notify";
import { readMarks, saveMarks } from "./pack-results";
import { rewriteSheet, type ResultRow, type SheetName } from "./results";

/**
 * `posted` are of one language, and `results` are those of them that were replayed. The caller holds the player's lock.
 * Returns whether anything changed.
 */
export async function followSyncedGames(
  trx: Db,
  player_id: string,
  posted: readonly PostedGame[],
  results: readonly ResultRow[],
): Promise<boolean> {
  const changed = new Map<string, SheetName>();
  for (const record of await readSynced(trx, player_id, GAMES, posted.map(slotOf), GAME_BYTES)) {
    const { locale, game, number, mode, difficulty, finishedAt } = record;
    if (number === undefined || finishedAt === undefined) continue;
    const puzzle = { player_id, locale, game, number };
    const moves = JSON.stringify(record.moves);
    const result = results.find(
      (each) =>
        each.game === game &&
        each.number === number &&
        each.moves === moves &&
        each.difficulty === difficulty,
    );
    // An archive game that was finished after the result was posted is only a replay, and leaves the result in
    // place.
    const correction =
      mode === "archive"
        ? trx
            .deleteFrom("daily_results")
            .where((row) => row.and(puzzle))
            .where("posted_at", ">", finishedAt)
            .returning("number")
        : result &&
          trx
            .updateTable("daily_results")
            .set({ moves, difficulty, tries: result.tries })
            .where((row) => row.and(puzzle))
            .where((row) => row("moves", "!=", moves).or("difficulty", "!=", difficulty))
            .returning("number");
    if (await correction?.executeTakeFirst()) changed.set(game, puzzle);
  }
  for (const name of changed.values()) await rewriteSheet(trx, name);
  return changed.size > 0;
}

export const followSyncedPack = handle(PACK_ROUTES.followSync, async (call) => {
  const { input, player, db, events } = call;
  const [progress] = await readSynced(db, player, PACKS, [input.pack], SYNC_LIMITS.entryBytes);
  let isChanged = false;
  const members = await changeGroup(call, asMember, async (trx, { self }) => {
    const name = { group_id: input.id, pack_id: input.pack, member_id: self.id };
    const held = await readMarks(trx, name);
    if (held === undefined) return;
    const marks = correctedMarks(held, progress);
    isChanged = marks !== held;
    if (isChanged) await saveMarks(trx, name, marks);
  });
  if (isChanged) await notifyOfPacks(events, members);
  return {};
});
