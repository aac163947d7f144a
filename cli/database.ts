// The database that the settings name.
import type { Database } from "@/server/db/database";

export function dataFolder(option?: string): string {
  return option ?? (process.env.WORDHERD_DATA || "wordherd-data");
}

export async function openDatabase(dataOption?: string): Promise<Database> {
  const url = process.env.DATABASE_URL;
  if (url) return (await import("@/server/db/postgres")).openPostgres(url);
  return (await import("@/server/db/sqlite")).openSqlite(dataFolder(dataOption));
}
