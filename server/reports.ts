import { lengthsOf } from "@/lib/language/lengths";
import { ApiError } from "@/lib/protocol/api-error";
import { REPORT_ROUTES, type WordReport } from "@/lib/protocol/reports";
import { handle, type Feature } from "./api/handler";
import { lockServer, type Db } from "./db/schema";
import { goalsOf, languageOf } from "./words/words";

/** Past this many words of one language, only those already reported are counted. */
const MOST_WORDS = 20_000;

/** Accepts only what fits a board, so that reports cannot carry messages. */
async function spellingOf({ locale, kind, word }: WordReport): Promise<string> {
  const { letters, settings } = languageOf(locale);
  const { tiles, written } = letters.read(word);
  if (kind === "answer" && (await goalsOf(locale)).all.some(({ spelling }) => spelling === word)) return word;
  if (kind === "missing" && written?.length === settings.length / 2) return written;
  if (kind === "missing" && tiles.every(letters.isTile) && lengthsOf(settings).includes(tiles.length))
    return tiles.map((tile, place) => letters.shape(tile, place === tiles.length - 1)).join("");
  throw new ApiError("invalid", "No game of this language has such a word.");
}

async function count(db: Db, { locale, kind, word }: WordReport): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable("reports")
    .set((row) => ({ count: row("count", "+", 1) }))
    .where((row) => row.and({ locale, kind, word }))
    .executeTakeFirstOrThrow();
  if (numUpdatedRows > 0) return;
  await lockServer(db);
  const beyond = db
    .selectFrom("reports")
    .select("word")
    .where("locale", "=", locale)
    .limit(1)
    .offset(MOST_WORDS - 1);
  if (await beyond.executeTakeFirst()) throw new ApiError("full");
  await db
    .insertInto("reports")
    .values({ locale, kind, word, count: 1 })
    .onConflict((both) =>
      both
        .columns(["locale", "kind", "word"])
        .doUpdateSet((row) => ({ count: row("reports.count", "+", 1) })),
    )
    .execute();
}

export const reports: Feature = {
  handlers: [
    handle(REPORT_ROUTES.report, async ({ input, db }) => {
      const word = await spellingOf(input);
      await db.transaction().execute((trx) => count(trx, { ...input, word }));
      return {};
    }),
  ],
};
