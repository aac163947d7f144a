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

/** The failing query reports a broken connection. Without a listener, the error event would crash the process. */
function ignore(): void {}

/** Listens for notifications, and reconnects when the connection drops. Returns a function that stops it. */
function keepListening(config: pg.ClientConfig, listener: Listener): () => Promise<void> {
  let client: pg.Client;
  let again: NodeJS.Timeout | undefined;
  let isStopped = false;
  async function connect(): Promise<void> {
    client = new pg.Client(config);
    client.on("error", ignore).on("notification", ({ payload = "" }) => listener.onMessage(payload));
    client.once("end", () => {
      if (!isStopped) again = setTimeout(connect, RELISTEN_MS);
    });
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
      listener.onReconnect();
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
 * After a timeout or a lost connection a transaction may still be open, so the client rejects further queries and
 * is destroyed on release. Only an error that PostgreSQL itself reported leaves it usable.
 */
function discardingWhenBroken(client: pg.PoolClient): PostgresPoolClient {
  let broken: unknown;
  async function query(text: string, values: unknown[]): Promise<pg.QueryResult> {
    if (broken) throw broken;
    return client.query(text, values).catch((error: unknown) => {
      if (!(error instanceof pg.DatabaseError && error.severity === "ERROR")) broken = error;
      throw error;
    });
  }
  return {
    query: query as unknown as PostgresPoolClient["query"],
    release: (isDiscarded?: boolean) => client.release(Boolean(isDiscarded || broken)),
  };
}

/**
 * Server-side timeouts release the locks of a disconnected instance. They are set by a query, because poolers
 * reject them as startup parameters.
 */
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
      return discardingWhenBroken(client);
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
