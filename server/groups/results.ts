// Keeping a player's daily results. The caller holds the player's lock.
import type { Selectable } from "kysely";
import { LOST, makeDays } from "@/lib/league/sheet";
import type { Db, Tables } from "../db/schema";

const ROWS_AT_ONCE = 200;

export type ResultRow = Selectable<Tables["daily_results"]>;

export type SheetName = Pick<ResultRow, "player_id" | "locale" | "game">;

export async function rewriteSheet(trx: Db, { player_id, locale, game }: SheetName): Promise<void> {
  const name = { player_id, locale, game };
  const results = await trx
    .selectFrom("daily_results")
    .select(["number", "tries", "hinted"])
    .where((row) => row.and(name))
    .execute();
  const daysWith = (hinted: number): string =>
    makeDays(
      new Map(
        results.filter((each) => each.hinted === hinted).map((each) => [each.number, each.tries ?? LOST]),
      ),
    );
  const sheet = { days: daysWith(0), hinted: daysWith(1) };
  await trx
    .insertInto("daily_sheets")
    .values({ ...name, ...sheet })
    .onConflict((conflict) => conflict.columns(["player_id", "locale", "game"]).doUpdateSet(sheet))
    .execute();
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
