// One database, for any number of instances.
import { Kysely, PostgresDialect, sql, type PostgresPool, type PostgresPoolClient } from "kysely";
import pg from "pg";
import { REQUEST_TIMEOUTS, type Database, type Listener, type Timeouts } from "./database";
import { migrate, type Tables } from "./schema";

const CHANNEL = "wordherd";
const KEEP_ALIVE_MS = 30_000;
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

/** pg takes these modes to mean `verify-full`, unless it is told to read them as `psql` does. */
function readLikePsql(address: string): string {
  const isMisread = /[?&]sslmode=(prefer|require|verify-ca)(&|$)/.test(address);
  return isMisread && !address.includes("uselibpqcompat=") ? `${address}&uselibpqcompat=true` : address;
}

/**
 * After a time-out or a lost connection nobody knows whether a transaction is open, so the client takes no further
 * query and is destroyed. Only an error that the database itself has reported leaves it usable.
 */
function discardingOnDoubt(client: pg.PoolClient): PostgresPoolClient {
  let doubt: unknown;
  async function query(text: string, values: unknown[]): Promise<pg.QueryResult> {
    if (doubt) throw doubt;
    return client.query(text, values).catch((error: unknown) => {
      if (!(error instanceof pg.DatabaseError && error.severity === "ERROR")) doubt = error;
      throw error;
    });
  }
  return {
    query: query as unknown as PostgresPoolClient["query"],
    release: (isDiscarded?: boolean) => client.release(Boolean(isDiscarded || doubt)),
  };
}

/** The database's own time-outs free the locks of an instance that is cut off. A pooler refuses them at start-up. */
function poolOf(config: pg.ClientConfig, { lock, query }: Timeouts): PostgresPool {
  const pool = new pg.Pool(config).on("error", ignore).on("connect", (client) => client.on("error", ignore));
  const limits = `set lock_timeout = ${lock}; set statement_timeout = ${query}; set idle_in_transaction_session_timeout = ${query}`;
  const limited = new WeakSet<pg.PoolClient>();
  return {
    async connect() {
      const client = await pool.connect();
      if (!limited.has(client))
        await client.query(limits).catch((error: unknown) => {
          client.release(true);
          throw error;
        });
      limited.add(client);
      return discardingOnDoubt(client);
    },
    end: () => pool.end(),
  };
}

export function openPostgres(address: string, timeouts = REQUEST_TIMEOUTS): Database {
  const config = {
    connectionString: readLikePsql(address),
    connectionTimeoutMillis: timeouts.connect,
    query_timeout: timeouts.query,
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
  };
  const pool = poolOf(config, timeouts);
  const migrated = (): Promise<PostgresPool> => migrate(new PostgresDialect({ pool })).then(() => pool);
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: migrated }) });
  let stopListening: (() => Promise<void>) | undefined;
  return {
    db,
    exists: () => true,
    checkRoom: async () => {},
    broadcast: async (message) => void (await sql`select pg_notify(${CHANNEL}, ${message})`.execute(db)),
    listen: (listener) => void (stopListening = keepListening(config, listener)),
    lockTables: (trx, tables) =>
      sql`lock table ${sql.join(tables.map(sql.table))} in exclusive mode`.execute(trx),
    scrub: async () => {},
    close: async () => void (await Promise.all([stopListening?.(), pool.end()])),
  };
}
