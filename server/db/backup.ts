// A backup is a SQLite file, whichever database it came from. So the migrations also bring an old one up to date.
import { chmodSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { sql, type Kysely } from "kysely";
import Libsql from "libsql";
import { InputError } from "@/catalog/input-error";
import { MIGRATIONS, type Db } from "./schema";
import { FILE_NAME, openSqlite } from "./sqlite";

const ROWS_AT_ONCE = 500;

type Row = Record<string, unknown>;
type AnyDb = Kysely<Record<string, Row>>;
type Table = { name: string; key: string[] };

const untyped = (db: Db): AnyDb => db as unknown as AnyDb;

/** In the order of their making, so each comes after those that it refers to. */
async function tablesOf(sqlite: Db): Promise<Table[]> {
  const { rows } = await sql<{ name: string; key: string }>`
    select name, (select group_concat(name) from (select name from pragma_table_info(m.name) where pk order by pk)) as key
    from sqlite_master m where type = 'table' and name not like 'kysely%' order by rowid`.execute(sqlite);
  return rows.map(({ name, key }) => ({ name, key: key.split(",") }));
}

async function copyTable({ name, key }: Table, from: AnyDb, to: AnyDb): Promise<number> {
  const columns = sql.join(key.map(sql.ref));
  const first = from.selectFrom(name).selectAll().orderBy(columns).limit(ROWS_AT_ONCE);
  let count = 0;
  for (let rows = await first.execute(); rows.length > 0;) {
    await to.insertInto(name).values(rows).execute();
    count += rows.length;
    const last = sql.join(key.map((column) => rows.at(-1)?.[column]));
    rows = await first.where(sql<boolean>`(${columns}) > (${last})`).execute();
  }
  return count;
}

/** From one moment of the source, and all or nothing. Returns the number of rows. */
function copy(tables: Table[], from: Db, to: Db, mayReplace: boolean): Promise<number> {
  const reading = untyped(from).transaction().setIsolationLevel("repeatable read").setAccessMode("read only");
  return reading.execute((source) =>
    untyped(to)
      .transaction()
      .execute(async (target) => {
        for (const { name } of tables.toReversed()) {
          const { numDeletedRows } = await target.deleteFrom(name).executeTakeFirst();
          if (numDeletedRows > 0 && !mayReplace)
            throw new InputError("The database holds data. Add --force to replace it.");
        }
        let count = 0;
        for (const table of tables) count += await copyTable(table, source, target);
        return count;
      }),
  );
}

async function withScratch(
  parent: string,
  work: (scratch: Db, folder: string) => Promise<number>,
): Promise<number> {
  const folder = mkdtempSync(path.join(parent, ".wordherd-"));
  const { db, close } = openSqlite(folder);
  try {
    return await work(db, folder);
  } finally {
    await close();
    rmSync(folder, { recursive: true });
  }
}

/** The file appears whole, or not at all. */
export function writeBackup(db: Db, file: string): Promise<number> {
  return withScratch(path.dirname(file), async (scratch, folder) => {
    const count = await copy(await tablesOf(scratch), db, scratch, false);
    const whole = path.join(folder, "whole");
    await sql`vacuum into ${whole}`.execute(scratch);
    chmodSync(whole, 0o600);
    renameSync(whole, file);
    return count;
  });
}

/** Returns the names of the migrations that it has had. */
function duplicate(file: string, to: string): string[] {
  const backup = new Libsql(path.resolve(file));
  try {
    backup.prepare("vacuum into ?").run([to]);
    return backup.prepare("select name from kysely_migration").pluck().all() as string[];
  } catch (error) {
    throw new InputError(`${file} is not a whole Wordherd backup (${(error as Error).message}).`);
  } finally {
    backup.close();
  }
}

export function readBackup(file: string, db: Db, mayReplace: boolean): Promise<number> {
  return withScratch(tmpdir(), async (scratch, folder) => {
    if (duplicate(file, path.join(folder, FILE_NAME)).some((name) => !(name in MIGRATIONS)))
      throw new InputError(`${file} is from a newer release of Wordherd.`);
    return copy(await tablesOf(scratch), scratch, db, mayReplace);
  });
}
