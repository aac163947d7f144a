// The handle on one SQLite connection in its worker thread.
import { Worker } from "node:worker_threads";
import { InputError } from "@/catalog/input-error";

/** Without parameters, `sql` may be several statements, and gives no rows. */
export type Job = { sql: string; parameters?: readonly unknown[] };
export type QueryOutput = { rows: unknown[]; numAffectedRows?: bigint };

type Reply = QueryOutput | { error: { message: string; code?: string } };
type Waiting = { resolve: (result: QueryOutput) => void; reject: (error: Error) => void };

/** Loading it in this thread too keeps Node from unloading the binary when a worker ends. */
export async function loadLibsql(): Promise<void> {
  await import("libsql").catch(() => {
    throw new InputError(`SQLite has no binary that loads on ${process.platform} ${process.arch}`);
  });
}

export class SqliteThread {
  isClosed = false;
  private readonly worker: Worker;
  /** The worker answers in the order in which it was asked. */
  private readonly waiting: Waiting[] = [];

  constructor(file: string) {
    this.worker = new Worker(new URL("./sqlite-worker.js", import.meta.url), {
      workerData: file,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 2 },
    });
    this.worker.on("message", (reply: Reply) => {
      const next = this.waiting.shift();
      if (this.waiting.length === 0 && !this.isClosed) this.worker.unref();
      if ("error" in reply) next?.reject(Object.assign(new Error(reply.error.message), reply.error));
      else next?.resolve(reply);
    });
    this.worker.on("error", (error) => this.end(error));
    this.worker.on("exit", () => this.end(new Error("The connection has closed.")));
  }

  run(sql: string, parameters?: readonly unknown[]): Promise<QueryOutput> {
    if (this.isClosed) return Promise.reject(new Error("The connection has closed."));
    this.worker.postMessage({ sql, parameters } satisfies Job);
    this.worker.ref();
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  /** libsql's own `close` keeps the file open until its statements are collected. Ending the thread does not. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.worker.ref();
    await this.worker.terminate();
  }

  private end(error: Error): void {
    this.isClosed = true;
    for (const { reject } of this.waiting.splice(0)) reject(error);
  }
}
