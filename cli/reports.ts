// `wordherd reports`: the words that players have reported, the most often first.
import { dataFolder, withDatabase } from "./database";

type Options = { data?: string; locale?: string; clear?: boolean };

export function printReports({ data, locale, clear }: Options): Promise<void> {
  return withDatabase(data, async ({ db, exists }) => {
    if (!exists()) return console.error(`No reports: there is no database in ${dataFolder(data)} yet.`);
    const chosen = locale === undefined ? {} : { locale };
    const rows = clear
      ? await db
          .deleteFrom("reports")
          .where((row) => row.and(chosen))
          .returningAll()
          .execute()
      : await db
          .selectFrom("reports")
          .selectAll()
          .where((row) => row.and(chosen))
          .execute();
    const lines = rows.map((row) => ({
      count: row.count,
      text: `${row.count}\t${row.locale}\t${row.kind}\t${row.word}\n`,
    }));
    lines.sort((a, b) => b.count - a.count || (a.text < b.text ? -1 : 1));
    process.stdout.write(lines.map(({ text }) => text).join(""));
  });
}
