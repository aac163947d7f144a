// Keeping a player's daily results. The caller holds the player's lock.
import type { Selectable } from "kysely";
import { makeDays, scoreOf, writeScores, type ScoresByDay } from "@/lib/league/sheet";
import type { Db, Tables } from "../db/schema";
import { dropStrayReactions } from "./reactions";

const ROWS_AT_ONCE = 200;

export type ResultRow = Selectable<Tables["daily_results"]>;

export type SheetName = Pick<ResultRow, "player_id" | "locale" | "game">;

export async function rewriteSheet(trx: Db, { player_id, locale, game }: SheetName): Promise<void> {
  const name = { player_id, locale, game };
  const results = await trx
    .selectFrom("daily_results")
    .select(["number", "tries", "hinted", "difficulty"])
    .where((row) => row.and(name))
    .execute();
  const scoresWith = (hinted: number): ScoresByDay =>
    new Map(
      results
        .filter((each) => each.hinted === hinted)
        .map(({ number, tries, difficulty }) => [number, scoreOf(tries ?? undefined, difficulty === "easy")]),
    );
  const sheet = { easy: "", ...writeScores(scoresWith(0)), hinted: makeDays(scoresWith(1)) };
  await trx
    .insertInto("daily_sheets")
    .values({ ...name, ...sheet })
    .onConflict((conflict) => conflict.columns(["player_id", "locale", "game"]).doUpdateSet(sheet))
    .execute();
  await dropStrayReactions(trx, name);
}

/**
 * The first result of a puzzle is kept, but is marked as hinted if a later one was. Returns whether anything
 * changed.
 */
export async function keepResults(trx: Db, results: readonly ResultRow[]): Promise<boolean> {
  const firsts = new Map<string, ResultRow>();
  for (const result of results) {
    const puzzle = `${result.locale}/${result.game}/${result.number}`;
    const first = firsts.get(puzzle) ?? result;
    firsts.set(puzzle, { ...first, hinted: first.hinted || result.hinted });
  }
  const changed = new Map<string, SheetName>();
  for (const rows = [...firsts.values()]; rows.length > 0;) {
    const written = await trx
      .insertInto("daily_results")
      .values(rows.splice(0, ROWS_AT_ONCE))
      .onConflict((conflict) =>
        conflict
          .columns(["player_id", "number", "locale", "game"])
          .doUpdateSet({ hinted: 1 })
          .whereRef("daily_results.hinted", "<", "excluded.hinted"),
      )
      .returning(["player_id", "locale", "game"])
      .execute();
    for (const name of written) changed.set(`${name.locale}/${name.game}`, name);
  }
  for (const name of changed.values()) await rewriteSheet(trx, name);
  return changed.size > 0;
}
