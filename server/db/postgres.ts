// One database, for any number of instances.
import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import type { Database, Listener } from "./database";
import { migrate, type Tables } from "./schema";

const CHANNEL = "wordherd";
const CONNECT_MS = 3000;
const QUERY_MS = 30_000;
const RELISTEN_MS = 1000;

/** Counts and sums are numbers, as on SQLite. */
pg.types.setTypeParser(pg.types.builtins.INT8, Number);
pg.types.setTypeParser(pg.types.builtins.NUMERIC, Number);

/** The query that meets a broken connection reports it. Unheard, the event would end the process. */
function ignore(): void {}

/** Returns the function that stops it. */
function keepListening(config: pg.ClientConfig, listener: Listener): () => Promise<void> {
  let client: pg.Client;
  let again: NodeJS.Timeout | undefined;
  let isStopped = false;
  async function connect(): Promise<void> {
    client = new pg.Client(config);
    client.on("error", ignore).on("notification", ({ payload = "" }) => listener.hear(payload));
    client.once("end", () => {
      if (!isStopped) again = setTimeout(connect, RELISTEN_MS);
    });
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
      listener.interrupted();
    } catch {
      void client.end();
    }
  }
  void connect();
  return () => {
    isStopped = true;
    clearTimeout(again);
    return client.end();
  };
}

export function openPostgres(connectionString: string): Database {
  const config = {
    connectionString,
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: QUERY_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: QUERY_MS,
  };
  const pool = new pg.Pool(config).on("error", ignore).on("connect", (client) => client.on("error", ignore));
  const migrated = (): Promise<pg.Pool> => migrate(new PostgresDialect({ pool })).then(() => pool);
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: migrated }) });
  let stopListening: (() => Promise<void>) | undefined;
  return {
    db,
    exists: () => true,
    broadcast: async (message) => void (await sql`select pg_notify(${CHANNEL}, ${message})`.execute(db)),
    listen: (listener) => void (stopListening = keepListening(config, listener)),
    close: async () => void (await Promise.all([stopListening?.(), pool.end()])),
  };
}
