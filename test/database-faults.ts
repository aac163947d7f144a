// A database that fails just before a chosen message from the server.
import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import path from "node:path";
import { jest } from "@jest/globals";
import { sql } from "kysely";
import pg from "pg";
import type { Timeouts } from "@/server/db/database";
import { openPostgres } from "@/server/db/postgres";
import { FILE_NAME, openSqlite } from "@/server/db/sqlite";
import { SqliteThread } from "@/server/db/sqlite-thread";
import type { Scratch } from "./database";

export const FAULTS = ["lock", "pause", "disconnect", "fill"] as const;
type Fault = (typeof FAULTS)[number];
type Repair = () => unknown;

/** Counts messages, and starts a fault at one of them. */
class FaultTrigger {
  count = 0;
  private planned?: { at: number; start: () => Promise<Repair> };
  private started?: Promise<Repair>;

  plan(at: number, start: () => Promise<Repair>) {
    this.planned = { at: this.count + at, start };
  }

  async next() {
    if (this.count++ === this.planned?.at) await (this.started = this.planned.start());
  }

  /** Returns whether a fault had started. */
  async repair() {
    const { started } = this;
    this.planned = this.started = undefined;
    await (
      await started
    )?.();
    return started !== undefined;
  }
}

function gate() {
  let open = () => {};
  return { passed: new Promise<void>((resolve) => (open = resolve)), open: () => open() };
}

function failingSqlite(scratch: Scratch, timeouts: Timeouts) {
  const trigger = new FaultTrigger();
  const { run } = SqliteThread.prototype;
  const other = new SqliteThread(path.join(scratch.folder, FILE_NAME));
  const threads = new Set<SqliteThread>();
  let isFull = false;
  const spy = jest.spyOn(SqliteThread.prototype, "run").mockImplementation(async function (
    this: SqliteThread,
    ...job
  ) {
    threads.add(this);
    await trigger.next();
    // A limit of one page keeps the file at its size. Where a free page would do, the commit is what fails.
    await run.call(this, `pragma max_page_count = ${isFull ? 1 : 1e9}`);
    if (isFull && job[0] === "commit")
      await run.call(this, "insert into deletions values (zeroblob(100000000))", []);
    return run.apply(this, job);
  });
  const starts: Record<Fault, () => Promise<Repair>> = {
    // If the server has the lock, this gets it next.
    async lock() {
      const lock = (ms: number) => run.call(other, `pragma busy_timeout = ${ms}; begin immediate`);
      const isFree = await lock(0).then(Boolean, () => false);
      const locking = isFree ? Promise.resolve() : lock(60_000);
      return () => locking.then(() => run.call(other, "rollback"));
    },
    async pause() {
      await new Promise((resolve) => setTimeout(resolve, 2 * timeouts.lock));
      return () => {};
    },
    async disconnect() {
      for (const thread of threads) await thread.close();
      threads.clear();
      return () => {};
    },
    async fill() {
      isFull = true;
      return () => (isFull = false);
    },
  };
  const stop = () => (spy.mockRestore(), other.close());
  return { trigger, starts, stop, open: () => openSqlite(scratch.folder, timeouts) };
}

/** The server reaches PostgreSQL through a proxy of ours, which can hold or drop its connections. */
async function failingPostgres(scratch: Scratch, timeouts: Timeouts) {
  const trigger = new FaultTrigger();
  const url = new URL(scratch.env.DATABASE_URL);
  const target = { host: url.hostname, port: Number(url.port) };
  const sockets = new Set<Socket>();
  let flowing: Promise<void> | undefined;
  function forward(from: Socket, to: Socket, beforeEach?: () => Promise<void>) {
    let last: Promise<unknown> = Promise.resolve();
    const inOrder = (step: () => unknown) => void (last = last.then(step));
    sockets.add(from);
    from.setNoDelay().on("error", () => {});
    from.on("data", (data) => inOrder(async () => (await beforeEach?.(), await flowing, to.write(data))));
    from.on("close", () => (sockets.delete(from), inOrder(() => to.end())));
  }
  const proxy = createServer((client) => {
    const upstream = connect(target);
    forward(client, upstream, () => trigger.next());
    forward(upstream, client);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  url.port = String((proxy.address() as { port: number }).port);

  const database = scratch.open();
  const tables = (await database.db.introspection.getTables()).map(({ name }) => name);
  await sql`create sequence free_space minvalue 0`.execute(database.db);
  await sql`create function check_space() returns trigger language plpgsql as $$ begin
    if (select last_value from free_space) = 0 then raise disk_full; end if; return null; end $$`.execute(
    database.db,
  );
  for (const table of tables)
    await sql`create constraint trigger check_space after insert or update or delete on ${sql.table(table)}
      initially deferred for each row execute function check_space()`.execute(database.db);
  await database.close();
  const other = new pg.Client(scratch.env.DATABASE_URL);
  await other.connect();
  const setSpace = (bytes: number) => other.query(`select setval('free_space', ${bytes})`);
  await setSpace(1);

  const dropAll = () => sockets.forEach((socket) => socket.destroy());
  const starts: Record<Fault, () => Promise<Repair>> = {
    async lock() {
      const lock = `begin; lock table ${tables.join()} in exclusive mode`;
      const isFree = await other.query(`${lock} nowait`).then(Boolean, () => false);
      // While it waits it may deadlock with the server and be aborted, which is fine.
      const locking = isFree
        ? Promise.resolve()
        : other
            .query("rollback")
            .then(() => other.query(lock))
            .catch(() => {});
      return () => locking.then(() => other.query("rollback"));
    },
    // Until just after the first time-out, so that whatever the server does next reaches the database.
    async pause() {
      const { passed, open } = gate();
      flowing = passed;
      setTimeout(open, 1.5 * timeouts.query);
      return () => passed;
    },
    disconnect: async () => (dropAll(), () => {}),
    fill: async () => (await setSpace(0), () => setSpace(1)),
  };
  const stop = () => (dropAll(), proxy.close(), other.end());
  return { trigger, starts, stop, open: () => openPostgres(url.href, timeouts) };
}

export async function failingDatabase(scratch: Scratch, timeouts: Timeouts) {
  const { trigger, starts, ...rest } = await (scratch.env.DATABASE_URL ? failingPostgres : failingSqlite)(
    scratch,
    timeouts,
  );
  return {
    ...rest,
    countMessages: () => trigger.count,
    /** Lets `message` more messages through, and then starts the fault. */
    failAt: (message: number, fault: Fault) => trigger.plan(message, starts[fault]),
    repair: () => trigger.repair(),
  };
}
