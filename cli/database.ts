// The database that the settings name.
import path from "node:path";
import { InputError } from "@/catalog/input-error";
import { COMMAND_TIMEOUTS, type Database, type Timeouts } from "@/server/db/database";
import { keepHeapSmall } from "./heap";

export function dataFolder(option?: string): string {
  return path.resolve(option || process.env.WORDHERD_DATA || "wordherd-data");
}

export async function openServerDatabase(dataOption?: string, timeouts?: Timeouts): Promise<Database> {
  const url = process.env.DATABASE_URL;
  if (!url) return (await import("@/server/db/sqlite")).openSqlite(dataFolder(dataOption), timeouts);
  // The message leaves the value out, since it holds a password.
  if (!/^postgres(ql)?:\/\//.test(url))
    throw new InputError("DATABASE_URL must be like postgres://user:password@host/database.");
  return (await import("@/server/db/postgres")).openPostgres(url, timeouts);
}

/** Opens the database for one command. A database error is reported in one line. */
export async function withDatabase(
  dataOption: string | undefined,
  work: (database: Database) => Promise<void>,
): Promise<void> {
  keepHeapSmall();
  const database = await openServerDatabase(dataOption, COMMAND_TIMEOUTS);
  try {
    await work(database);
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    throw error instanceof InputError ? error : new InputError(`The database says: ${message || code}`);
  } finally {
    await database.close();
  }
}

/** Refuses to make a database where there is none, which is most likely the wrong folder. */
export function withStoredData(
  dataOption: string | undefined,
  work: (database: Database) => Promise<void>,
): Promise<void> {
  return withDatabase(dataOption, (database) => {
    if (database.exists()) return work(database);
    throw new InputError(`There is no database in ${dataFolder(dataOption)}. Name its folder with --data.`);
  });
}
