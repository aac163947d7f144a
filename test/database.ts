import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import pg from "pg";
import { openPostgres } from "@/server/db/postgres";
import type { Db } from "@/server/db/schema";
import { openSqlite } from "@/server/db/sqlite";
import { untyped } from "@/server/db/tables";

export const POSTGRES_URL = process.env.TEST_DATABASE_URL || undefined;

/** A burst of requests on a busy machine can outlast the server's own time-outs. `faults.test.ts` tests those. */
const TIMEOUTS = { connect: 60_000, lock: 60_000, query: 60_000 };

export async function administer(statement: string) {
  const client = new pg.Client(POSTGRES_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty database: on the PostgreSQL of TEST_DATABASE_URL if that is set, else SQLite. `env` names it to the command. */
export async function scratchDatabase(kind: "sqlite" | "postgres" = POSTGRES_URL ? "postgres" : "sqlite") {
  const folder = mkdtempSync(path.join(tmpdir(), "wordherd-data-"));
  const name = `wordherd_${randomUUID().replaceAll("-", "")}`;
  const url = kind === "postgres" ? new URL(`/${name}`, POSTGRES_URL).href : "";
  if (url) await administer(`create database ${name}`);
  return {
    name,
    folder,
    env: { WORDHERD_DATA: folder, DATABASE_URL: url },
    open: () => (url ? openPostgres(url, TIMEOUTS) : openSqlite(folder, TIMEOUTS)),
    async remove() {
      rmSync(folder, { recursive: true, force: true });
      if (url) await administer(`drop database ${name} with (force)`);
    },
  };
}

export type Scratch = Awaited<ReturnType<typeof scratchDatabase>>;

/** Each table's rows as JSON, sorted. */
export async function everyRow(db: Db) {
  const rows: Record<string, string[]> = {};
  for (const { name } of await db.introspection.getTables())
    rows[name] = (await untyped(db).selectFrom(name).selectAll().execute())
      .map((row) => JSON.stringify(row))
      .sort();
  return rows;
}
