// One file, for one instance.
import { existsSync, mkdirSync, statSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import {
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type Dialect,
  type SelectQueryNode,
} from "kysely";
import { REQUEST_TIMEOUTS, type Database, type Listener } from "./database";
import { migrate, type Tables } from "./schema";
import { Threads } from "./sqlite-driver";
import { loadLibsql, type SqliteThread } from "./sqlite-thread";

export const FILE_NAME = "wordherd.db";

/** Rewriting a larger file would take more than the ten seconds that a container has to stop. */
const LARGEST_SCRUBBED = 500_000_000;

/** More than a new database and its log take. */
const FIRST_BYTES = 500_000;

class Adapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class Compiler extends SqliteQueryCompiler {
  /** `for update` and `skip locked` are left out, since a transaction here has locked every row. */
  protected override visitSelectQuery(node: SelectQueryNode): void {
    super.visitSelectQuery({ ...node, endModifiers: undefined });
  }
}

function dialectOf(threads: Threads, init: () => Promise<void> = async () => {}): Dialect {
  return {
    createDriver: () => threads.driver(init),
    createAdapter: () => new Adapter(),
    createQueryCompiler: () => new Compiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}

/**
 * `secure_delete` zeroes a deleted row, but not the copies that it left where pages were split. Rewriting the file
 * does. `user_version` holds the number of deletions at the last rewrite.
 */
async function rewriteAfterDeletions(thread: SqliteThread): Promise<void> {
  const { rows } = await thread.run(
    "select (select count(*) from deletions) as now, user_version as before from pragma_user_version",
    [],
  );
  const [{ now, before }] = rows as [{ now: number; before: number }];
  // With an in-memory temp store, vacuum would need as much memory as the file's size.
  if (now !== before) await thread.run(`pragma temp_store = file; vacuum; pragma user_version = ${now}`);
}

/** Tests the nearest existing folder, since the data folder is created only at the first write. */
async function tryWriting(folder: string): Promise<void> {
  if (!existsSync(folder)) return tryWriting(path.dirname(folder));
  const scratch = await mkdtemp(path.join(folder, ".wordherd-"));
  await writeFile(path.join(scratch, "room"), Buffer.alloc(FIRST_BYTES)).finally(() =>
    rm(scratch, { recursive: true }),
  );
}

export type SqliteDatabase = Database & {
  /** Writes all of it to one new file. */
  copyTo: (file: string) => Promise<unknown>;
};

export function openSqlite(folder: string, timeouts = REQUEST_TIMEOUTS): SqliteDatabase {
  const file = path.resolve(folder, FILE_NAME);
  let isOpen = false;
  const threads = new Threads(file, timeouts.lock);
  async function open(): Promise<void> {
    await loadLibsql();
    mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
    // The writer makes the file, so it opens before the reader.
    await threads.withWriter(async () => {});
    await migrate(dialectOf(threads));
    isOpen = true;
  }
  const db = new Kysely<Tables>({ dialect: dialectOf(threads, open) });
  let listener: Listener | undefined;
  return {
    db,
    exists: () => existsSync(file),
    checkRoom: () => tryWriting(folder),
    broadcast: async (message) => listener?.onMessage(message),
    listen: (given) => void (listener = given),
    lockTables: async () => {},
    copyTo: (to) => threads.withWriter((thread) => thread.run("vacuum into ?", [to])),
    async scrub() {
      if (!isOpen) return;
      await threads.withWriter(async (thread) => {
        if (statSync(file).size <= LARGEST_SCRUBBED) await rewriteAfterDeletions(thread);
        await thread.run("pragma wal_checkpoint(truncate)");
      });
    },
    close: () => threads.close(),
  };
}
