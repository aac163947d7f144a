// A backup is a SQLite file, whichever database it came from. So the migrations also bring an old one up to date.
import { chmodSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { InputError } from "@/catalog/input-error";
import { COMMAND_TIMEOUTS, type Database } from "../db/database";
import { MIGRATIONS, type Db } from "../db/schema";
import { FILE_NAME, openSqlite, type SqliteDatabase } from "../db/sqlite";
import { loadLibsql, SqliteThread } from "../db/sqlite-thread";
import { copyTable, tablesOf, untyped, type Table } from "../db/tables";
import { skipPastReminders } from "../reminders/restoring";
import { renewInvitations, repeatDeletions } from "./restoring";

async function copyTables(tables: Table[], from: Db, to: Db): Promise<number> {
  let count = 0;
  for (const table of tables) count += await copyTable(table, from, to);
  return count;
}

async function withScratch<Result>(
  parent: string,
  work: (scratch: SqliteDatabase, folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(path.join(parent, ".wordherd-"));
  const scratch = openSqlite(folder, COMMAND_TIMEOUTS);
  try {
    return await work(scratch, folder);
  } finally {
    await scratch.close();
    rmSync(folder, { recursive: true });
  }
}

/** Writes a consistent snapshot, and renames it into place. Returns the number of rows. */
export function writeBackup(db: Db, file: string): Promise<number> {
  return withScratch(path.dirname(file), async (scratch, folder) => {
    const tables = await tablesOf(scratch.db);
    const reading = db.transaction().setIsolationLevel("repeatable read").setAccessMode("read only");
    const count = await reading.execute((source) =>
      scratch.db.transaction().execute((target) => copyTables(tables, source, target)),
    );
    const whole = path.join(folder, "whole");
    await scratch.copyTo(whole);
    chmodSync(whole, 0o600);
    renameSync(whole, file);
    return count;
  });
}

/** Copies a backup, and returns the names of the migrations applied to it. */
async function duplicate(file: string, to: string): Promise<string[]> {
  await loadLibsql();
  const backup = new SqliteThread(path.resolve(file));
  try {
    await backup.run("vacuum into ?", [to]);
    const { rows } = await backup.run("select name from kysely_migration", []);
    return (rows as { name: string }[]).map(({ name }) => name);
  } catch (error) {
    throw new InputError(`${file} is not a whole Wordherd backup (${(error as Error).message}).`);
  } finally {
    await backup.close();
  }
}

async function holdsData(db: Db, tables: Table[]): Promise<boolean> {
  for (const { name, key } of tables)
    if (await untyped(db).selectFrom(name).select(key).limit(1).executeTakeFirst()) return true;
  return false;
}

/** `deleted` counts what the backup had, but was deleted from the database since. */
export type Restored = { rows: number; deleted: number };

/** Restores a backup in one transaction. */
export function readBackup(file: string, database: Database, mayReplace: boolean): Promise<Restored> {
  return withScratch(tmpdir(), async (scratch, folder) => {
    if ((await duplicate(file, path.join(folder, FILE_NAME))).some((name) => !(name in MIGRATIONS)))
      throw new InputError(`${file} is from a newer release of Wordherd.`);
    const tables = await tablesOf(scratch.db);
    return scratch.db.transaction().execute((backup) =>
      database.db.transaction().execute(async (target) => {
        await database.lockTables(
          target,
          tables.map(({ name }) => name),
        );
        if (!mayReplace && (await holdsData(target, tables)))
          throw new InputError("The database holds data. Add --force to replace it.");
        const now = Date.now();
        const deleted = await repeatDeletions(target, backup, now);
        await renewInvitations(backup, now);
        await skipPastReminders(backup, now);
        for (const { name } of tables.toReversed()) await untyped(target).deleteFrom(name).execute();
        return { rows: await copyTables(tables, backup, target), deleted };
      }),
    );
  });
}
