// Kysely's driver for SQLite: one thread that writes, a transaction at a time, and one that reads meanwhile.
import { Mutex } from "async-mutex";
import {
  SelectQueryNode,
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  type QueryResult,
  type TransactionSettings,
} from "kysely";
import { SqliteThread, type QueryOutput } from "./sqlite-thread";

/** With `full`, a commit is on the disk before it returns. */
const WRITER_PRAGMAS = [
  "journal_mode = wal",
  "synchronous = full",
  "foreign_keys = on",
  "secure_delete = on",
  "journal_size_limit = 16777216",
];

/** Exclusive access to one thread, which is opened at first use and reopened after it has closed. */
class Slot {
  private readonly mutex = new Mutex();
  private thread?: SqliteThread;
  private isClosed = false;

  constructor(private readonly open: () => Promise<SqliteThread>) {}

  async take(): Promise<SqliteThread> {
    await this.mutex.acquire();
    try {
      if (this.isClosed) throw new Error("The database has closed.");
      if (!this.thread || this.thread.isClosed) this.thread = await this.open();
      return this.thread;
    } catch (error) {
      this.mutex.release();
      throw error;
    }
  }

  release(): void {
    this.mutex.release();
  }

  async use<Value>(work: (thread: SqliteThread) => Promise<Value>): Promise<Value> {
    return work(await this.take()).finally(() => this.release());
  }

  close(): Promise<void> {
    return this.mutex.runExclusive(() => {
      this.isClosed = true;
      return this.thread?.close();
    });
  }
}

class Connection implements DatabaseConnection {
  private transaction?: { thread: SqliteThread; failure?: unknown };

  constructor(
    private readonly reader: Slot,
    private readonly writer: Slot,
    private readonly lockMs: number,
  ) {}

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    const run = (): Promise<QueryOutput> => {
      if (this.transaction) return this.inTransaction(query.sql, query.parameters);
      return SelectQueryNode.is(query.query) ? this.read(query) : this.write(query);
    };
    return (await run()) as QueryResult<Row>;
  }

  streamQuery(): never {
    throw new Error("This driver does not stream.");
  }

  /**
   * A write transaction takes the lock at once, so that no later statement has to wait for it. Time spent in our
   * own queue counts toward the lock timeout.
   */
  async begin({ accessMode }: TransactionSettings = {}): Promise<void> {
    const deadline = Date.now() + this.lockMs;
    const thread = await this.writer.take();
    const begin = accessMode === "read only" ? "begin" : "begin immediate";
    try {
      await thread.run(`pragma busy_timeout = ${Math.max(0, deadline - Date.now())}; ${begin}`);
    } catch (error) {
      this.writer.release();
      throw error;
    }
    this.transaction = { thread };
  }

  async commit(): Promise<void> {
    await this.inTransaction("commit");
    this.end();
  }

  /** A connection that has failed is not used again: libsql does not reset a statement after an error. */
  async rollBack(): Promise<void> {
    if (!this.transaction) return;
    await this.inTransaction("rollback").catch(() => this.transaction?.thread.close());
    this.end();
  }

  private end(): void {
    this.transaction = undefined;
    this.writer.release();
  }

  /** SQLite may have rolled back by itself, so nothing runs after a failure. */
  private async inTransaction(sql: string, parameters?: readonly unknown[]): Promise<QueryOutput> {
    const { transaction } = this;
    if (!transaction || transaction.failure)
      throw transaction?.failure ?? new Error("No transaction is open.");
    return transaction.thread.run(sql, parameters).catch((error: unknown) => {
      throw (transaction.failure = error);
    });
  }

  private read({ sql, parameters }: CompiledQuery): Promise<QueryOutput> {
    return this.reader.use((thread) =>
      thread.run(sql, parameters).catch(async (error: unknown) => {
        await thread.close();
        throw error;
      }),
    );
  }

  private async write({ sql, parameters }: CompiledQuery): Promise<QueryOutput> {
    await this.begin();
    try {
      const result = await this.inTransaction(sql, parameters);
      await this.commit();
      return result;
    } catch (error) {
      await this.rollBack();
      throw error;
    }
  }
}

export class Threads {
  private readonly reader: Slot;
  private readonly writer: Slot;

  constructor(
    file: string,
    private readonly lockMs: number,
  ) {
    const opening = (pragmas: string[]) => async (): Promise<SqliteThread> => {
      const thread = new SqliteThread(file);
      try {
        for (const pragma of [`busy_timeout = ${lockMs}`, ...pragmas]) await thread.run(`pragma ${pragma}`);
      } catch (error) {
        await thread.close();
        throw error;
      }
      return thread;
    };
    this.reader = new Slot(opening(["query_only = on"]));
    this.writer = new Slot(opening(WRITER_PRAGMAS));
  }

  /** For statements that cannot be in a transaction. */
  withWriter<Value>(work: (thread: SqliteThread) => Promise<Value>): Promise<Value> {
    return this.writer.use(work);
  }

  driver(init: () => Promise<void>): Driver {
    return {
      init,
      acquireConnection: async () => new Connection(this.reader, this.writer, this.lockMs),
      releaseConnection: async () => {},
      beginTransaction: (connection: Connection, settings) => connection.begin(settings),
      commitTransaction: (connection: Connection) => connection.commit(),
      rollbackTransaction: (connection: Connection) => connection.rollBack(),
      destroy: () => this.close(),
    };
  }

  /** The last connection to close checkpoints the WAL, so the writer closes last. */
  async close(): Promise<void> {
    await this.reader.close();
    await this.writer.close();
  }
}
