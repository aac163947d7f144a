// One file, for one instance.
import { existsSync, mkdirSync } from "node:fs";
import path from "node:path";
import {
  CompiledQuery,
  Kysely,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type Dialect,
  type SqliteDatabase,
  type SqliteDialectConfig,
  type SqliteStatement,
  type TransactionSettings,
} from "kysely";
import Libsql from "libsql";
import type { Database, Listener } from "./database";
import { migrate, type Tables } from "./schema";

export const FILE_NAME = "wordherd.db";

/** With `full`, a commit is on the disk before it returns. */
const PRAGMAS = ["busy_timeout = 5000", "journal_mode = wal", "synchronous = full", "foreign_keys = on"];
const MOST_STATEMENTS = 500;

class Driver extends SqliteDriver {
  /** A writer takes the lock at once: it could not wait for another process later. */
  override async beginTransaction(
    connection: DatabaseConnection,
    settings?: TransactionSettings,
  ): Promise<void> {
    await connection.executeQuery(
      CompiledQuery.raw(settings?.accessMode === "read only" ? "begin" : "begin immediate"),
    );
  }
}

class Adapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

function dialectOf(config: SqliteDialectConfig): Dialect {
  return Object.assign(new SqliteDialect(config), {
    createDriver: () => new Driver(config),
    createAdapter: () => new Adapter(),
  });
}

/** libsql frees a statement only when it is collected, and preparing costs more than most queries. */
function reusingStatements(connection: Libsql.Database): SqliteDatabase {
  const prepare = connection.prepare.bind(connection) as SqliteDatabase["prepare"];
  const statements = new Map<string, SqliteStatement>();
  return Object.assign(connection as SqliteDatabase, {
    prepare(sql: string) {
      if (statements.size > MOST_STATEMENTS) statements.clear();
      const statement = statements.get(sql) ?? prepare(sql);
      statements.set(sql, statement);
      return statement;
    },
  });
}

async function connect(file: string): Promise<SqliteDatabase> {
  mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  const connection = new Libsql(file);
  try {
    for (const pragma of PRAGMAS) connection.exec(`pragma ${pragma}`);
    await migrate(dialectOf({ database: connection as SqliteDatabase }));
  } catch (error) {
    connection.close();
    throw error;
  }
  return reusingStatements(connection);
}

export function openSqlite(folder: string): Database {
  const file = path.resolve(folder, FILE_NAME);
  const db = new Kysely<Tables>({ dialect: dialectOf({ database: () => connect(file) }) });
  let listener: Listener | undefined;
  return {
    db,
    exists: () => existsSync(file),
    broadcast: async (message) => listener?.hear(message),
    listen: (given) => void (listener = given),
    close: () => db.destroy(),
  };
}
