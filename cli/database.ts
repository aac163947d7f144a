// The database that the settings name.
import path from "node:path";
import { InputError } from "@/catalog/input-error";
import type { Database } from "@/server/db/database";

export function dataFolder(option?: string): string {
  return path.resolve(option || process.env.WORDHERD_DATA || "wordherd-data");
}

export async function openDatabase(dataOption?: string): Promise<Database> {
  const url = process.env.DATABASE_URL;
  if (!url) return (await import("@/server/db/sqlite")).openSqlite(dataFolder(dataOption));
  // The message leaves the value out, since it holds a password.
  if (!/^postgres(ql)?:\/\//.test(url))
    throw new InputError("DATABASE_URL must be like postgres://user:password@host/database.");
  return (await import("@/server/db/postgres")).openPostgres(url);
}

/** For a command that does one thing. Whatever the database objects to is told in one line. */
export async function withDatabase(
  dataOption: string | undefined,
  work: (database: Database) => Promise<void>,
): Promise<void> {
  const database = await openDatabase(dataOption);
  try {
    await work(database);
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    throw error instanceof InputError ? error : new InputError(`The database says: ${message || code}`);
  } finally {
    await database.close();
  }
}
