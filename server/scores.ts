// How everybody did in a daily puzzle.
import type * as v from "valibot";
import { definitionOf } from "@/lib/games/definitions";
import type { Difficulty, Puzzle } from "@/lib/games/game";
import { mostTriesOfWin } from "@/lib/games/play";
import { latestDay } from "@/lib/groups/days";
import { ApiError, codeOf } from "@/lib/protocol/api-error";
import { FEWEST_SCORES, SCORE_DAYS, SCORE_ROUTES, type Scores } from "@/lib/protocol/scores";
import { handle, type Call, type Feature } from "./api/handler";
import type { Db } from "./db/schema";
import { dailyPuzzle } from "./groups/puzzles";

type Asked = v.InferOutput<typeof SCORE_ROUTES.read.input>;

async function puzzleOf({ locale, game, day }: Asked, now: number): Promise<Puzzle> {
  const puzzle = await dailyPuzzle(locale, game, day, now);
  if (!puzzle) throw new ApiError("invalid", "This site has no such daily puzzle.");
  if (day <= latestDay(now) - SCORE_DAYS) throw new ApiError("expired", "That day's scores are gone.");
  return puzzle;
}

function canWinIn(tries: number, puzzle: Puzzle, difficulty: Difficulty): boolean {
  const fewest = definitionOf(puzzle).fewestTries(puzzle.answers.length);
  return tries >= fewest && tries <= mostTriesOfWin({ puzzle, difficulty, moves: [] });
}

async function scoresOf(
  db: Db,
  { locale, game, day, difficulty }: Asked,
): Promise<Omit<Scores, "isCounted">> {
  const rows = await db
    .selectFrom("scores")
    .select(({ fn }) => ["tries", fn.countAll<number>().as("count")])
    .where((row) => row.and({ day, locale, game, difficulty }))
    .groupBy("tries")
    .execute();
  const total = rows.reduce((sum, { count }) => sum + count, 0);
  if (total < FEWEST_SCORES) return { total };
  const length = Math.max(0, ...rows.map(({ tries }) => (tries ?? -1) + 1));
  const wins = Array.from({ length }, (_, tries) => rows.find((row) => row.tries === tries)?.count ?? 0);
  return { total, wins };
}

/** Returns false if the caller's address has had its share of this puzzle. */
async function count({ input, db, limitFor }: Call<typeof SCORE_ROUTES.add>): Promise<boolean> {
  const { day, locale, game, receipt, difficulty, tries = null } = input;
  const key = { day, locale, game, receipt };
  const save = (): Promise<unknown> =>
    db
      .insertInto("scores")
      .values({ ...key, difficulty, tries })
      .onConflict((both) =>
        both.columns(["day", "locale", "game", "receipt"]).doUpdateSet({ difficulty, tries }),
      )
      .execute();
  const known = await db
    .selectFrom("scores")
    .select(["difficulty", "tries"])
    .where((row) => row.and(key))
    .executeTakeFirst();
  if (known?.difficulty === difficulty && known.tries === tries) return true;
  return limitFor("score", `${locale}/${game}/${day}`, save).then(
    () => true,
    (error: unknown) => (codeOf(error) === "rate" ? false : Promise.reject(error)),
  );
}

export const scores: Feature = {
  handlers: [
    handle(SCORE_ROUTES.read, async ({ input, db, now }) => {
      await puzzleOf(input, now);
      return { ...(await scoresOf(db, input)), isCounted: false };
    }),
    handle(SCORE_ROUTES.add, async (call) => {
      const { input, db, now } = call;
      const puzzle = await puzzleOf(input, now);
      if (input.tries !== undefined && !canWinIn(input.tries, puzzle, input.difficulty))
        throw new ApiError("invalid", "No win of this puzzle takes that many tries.");
      const isCounted = await count(call);
      return { ...(await scoresOf(db, input)), isCounted };
    }),
  ],
  async sweep(db, now) {
    await db
      .deleteFrom("scores")
      .where("day", "<=", latestDay(now) - SCORE_DAYS)
      .execute();
  },
};
