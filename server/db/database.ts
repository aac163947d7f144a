import type { Db } from "./schema";

export type Listener = {
  hear: (message: string) => void;
  /** Messages may have been missed. */
  interrupted: () => void;
};

/** What differs between SQLite and PostgreSQL. Either connects, and migrates, at its first query. */
export type Database = {
  db: Db;
  /** False until the first write has made the file. */
  exists: () => boolean;
  /** Reaches the listener of every instance, this one included. */
  broadcast: (message: string) => Promise<void>;
  listen: (listener: Listener) => void;
  close: () => Promise<void>;
};
