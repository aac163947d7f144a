import type { Db } from "./schema";

export type Listener = {
  onMessage: (message: string) => void;
  /** Messages may have been missed. */
  onReconnect: () => void;
};

/** How long to wait, in milliseconds: for a connection, for a lock that somebody else holds, and for an answer. */
export type Timeouts = { connect: number; lock: number; query: number };

export const REQUEST_TIMEOUTS: Timeouts = { connect: 3000, lock: 5000, query: 30_000 };

/** A command's statement may scan a whole table. */
export const COMMAND_TIMEOUTS: Timeouts = { connect: 10_000, lock: 60_000, query: 3_600_000 };

/** What differs between SQLite and PostgreSQL. Either connects, and migrates, at its first query. */
export type Database = {
  db: Db;
  /** False until the first write has made the file. */
  exists: () => boolean;
  /** Throws if the database file could not be created now. */
  checkRoom: () => Promise<void>;
  /** Reaches the listener of every instance, this one included. */
  broadcast: (message: string) => Promise<void>;
  listen: (listener: Listener) => void;
  /** Blocks other writers to these tables until the transaction ends. */
  lockTables: (trx: Db, tables: string[]) => Promise<unknown>;
  /** Erases what deleted rows may have left on the disk. Does nothing on PostgreSQL. */
  scrub: () => Promise<void>;
  close: () => Promise<void>;
};
