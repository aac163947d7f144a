// The real command, in processes that are killed, short of resources or run side by side.
import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, beforeEach, expect, test } from "@jest/globals";
import { makePackCode } from "@/lib/pack/code";
import { DEVICE_ROUTES } from "@/lib/protocol/devices";
import { GROUP_TOPIC } from "@/lib/protocol/groups";
import { PACK_ROUTES } from "@/lib/protocol/packs";
import { RACE_ROUTES, RACE_TOPIC } from "@/lib/protocol/races";
import { SESSION_ROUTES } from "@/lib/protocol/session";
import { SYNC_ROUTES } from "@/lib/protocol/sync";
import { COUNTDOWN_MS } from "@/lib/race/race";
import { untilReady } from "@/test/api";
import { wordherd } from "@/test/command";
import { administer, scratchDatabase } from "@/test/database";
import { games } from "@/test/every-route";
import { join, makeGroup, post, sheetsOf, win } from "@/test/groups";
import { startInstance } from "@/test/instance";
import { packOf } from "@/test/packs";
import { onLinuxSqlite, onPostgres, onSqlite } from "@/test/platforms";
import { makeRace } from "@/test/races";
import { entry, joining, startSync, syncedKeys, withSync } from "@/test/sync";

type Instance = Awaited<ReturnType<typeof startInstance>>;

const { exchange } = SYNC_ROUTES;

let scratch: Awaited<ReturnType<typeof scratchDatabase>>;
const instances: Instance[] = [];
beforeEach(async () => void (scratch = await scratchDatabase()));
afterEach(async () => {
  await Promise.all(instances.splice(0).map(({ stop }) => stop("SIGKILL")));
  await scratch.remove();
});

async function start(args: string[] = [], env = {}) {
  const instance = await startInstance({ ...scratch.env, WORDHERD_RATE_SCALE: "100", ...env }, args);
  instances.push(instance);
  return instance;
}

const statusOf = async ({ origin }: Instance, route: string) => (await fetch(origin + route)).status;

async function until(isSo: () => boolean | Promise<boolean>) {
  while (!(await isSo())) await sleep(20);
}

test("every acknowledged write survives kill -9", async () => {
  let instance = await start();
  const writers = await Promise.all([1, 2, 3, 4].map(() => withSync(instance.visitor())));
  const acknowledged = writers.map((): string[] => []);
  const writing = writers.map(async (writer, index) => {
    for (let count = 0; ; count++) {
      await writer.call(exchange, { entries: [entry(count)] });
      acknowledged[index].push(`note:${count}`);
      if (index === 0 && count === 40) await instance.stop("SIGKILL");
    }
  });
  await Promise.allSettled(writing);
  expect(acknowledged[0]).toHaveLength(41);

  instance = await start();
  for (const [index, writer] of writers.entries()) {
    writer.site = () => instance.origin;
    expect(await syncedKeys(writer)).toEqual(expect.arrayContaining(acknowledged[index]));
  }
});

test("instances that start together migrate once", async () => {
  const together = await Promise.all([1, 2, 3].map(() => start()));
  const statuses = together.map((instance) => instance.visitor().status(SESSION_ROUTES.enrol, {}));
  expect(await Promise.all(statuses)).toEqual([200, 200, 200]);
});

test("SIGTERM ends a server that has live connections", async () => {
  const instance = await start();
  const { ended } = await (await instance.visitor().enrol()).events();
  await Promise.all([instance.stop(), ended]);
  await expect(fetch(instance.origin)).rejects.toThrow();
});

test("logs are JSON and metrics are off unless asked for, and neither holds a secret, an id or a name", async () => {
  expect(await statusOf(await start(), "/metrics")).toBe(404);
  const instance = await start(["--metrics"], { WORDHERD_LOG: "debug" });
  const ada = instance.visitor();
  const { secret, code } = await ada.call(DEVICE_ROUTES.start, { name: "Ada's phone" });
  const { invitation, race } = await makeRace(ada);
  await ada.call(RACE_ROUTES.look, { id: race.id });
  await ada.events();
  await instance.visitor().status(RACE_ROUTES.look, { id: race.id });
  await until(() => instance.output().includes('"refused"'));

  const lines = instance
    .output()
    .split("\n")
    .filter((line) => line.startsWith("{"));
  expect(lines.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ level: "info", route: "/api/v1/races/:id/look", status: 401, code: "unknown" }),
  );
  const metrics = await (await fetch(`${instance.origin}/metrics`)).text();
  expect(metrics).toContain(
    'wordherd_request_seconds_count{method="POST",route="/api/v1/races",status="200"} 1',
  );
  expect(metrics).toContain("wordherd_live_connections 1");
  for (const hidden of [secret, code, invitation, race.id, ada.cookie.split("=")[1], "Ada"])
    expect(instance.output() + metrics).not.toContain(hidden);
});

onSqlite(
  "with --static, or a folder that cannot be written, the site is served without the API",
  async () => {
    writeFileSync(path.join(scratch.folder, "file"), "");
    const unwritable = await start(["--data", path.join(scratch.folder, "file", "data")]);
    await until(() => unwritable.output().includes("cannot be written"));
    expect(unwritable.output().trim().split("\n")).toHaveLength(2);
    for (const instance of [unwritable, await start(["--static"])])
      expect([await statusOf(instance, "/"), await statusOf(instance, "/api/v1/openapi.json")]).toEqual([
        200, 404,
      ]);
    expect(existsSync(path.join(scratch.folder, "wordherd.db"))).toBe(false);
  },
);

onSqlite(
  "where libsql has no binary, the site is served without the API, and a backup says why not",
  async () => {
    const preload = path.join(scratch.folder, "no-binary.cjs");
    writeFileSync(preload, `require.extensions[".node"] = () => { throw new Error("no binary"); };`);
    const env = { NODE_OPTIONS: `--require ${JSON.stringify(preload)}` };
    const instance = await start([], env);
    await until(() => instance.output().includes("SQLite has no binary"));
    expect([await statusOf(instance, "/"), await statusOf(instance, "/api/v1/openapi.json")]).toEqual([
      200, 404,
    ]);
    expect(wordherd(["restore", preload], "", { ...scratch.env, ...env }).error).toMatch(
      /^wordherd: SQLite has no binary.*\n$/,
    );
  },
);

test("the log says once that X-Forwarded-For arrives unexpected", async () => {
  for (const [proxies, lines] of [
    ["0", 1],
    ["1", 0],
  ]) {
    const instance = await start([], { WORDHERD_PROXIES: proxies });
    const ada = Object.assign(instance.visitor(), { headers: { "x-forwarded-for": "192.0.2.1" } });
    for (let count = 0; count < 3; count++) await ada.enrol();
    await instance.stop();
    expect(instance.output().match(/WORDHERD_PROXIES/g) ?? []).toHaveLength(lines);
  }
});

test("a closed server takes no new player and no new short link, and serves those that it has", async () => {
  const open = await start();
  const [ada, code] = [open.visitor(), await makePackCode(packOf(["cat"]))];
  const [{ secret }, { link }] = [await startSync(ada), await ada.call(PACK_ROUTES.makeLink, { code })];
  const closed = await start([], { WORDHERD_CLOSED: "1" });
  const stranger = closed.visitor();
  ada.site = stranger.site;
  expect(await stranger.session()).toEqual({ api: true, closed: true });
  for (const attempt of [
    () => stranger.enrol(),
    () => makeRace(stranger),
    () => startSync(stranger),
    () => ada.call(PACK_ROUTES.makeLink, { code }),
  ])
    await expect(attempt()).rejects.toMatchObject({ code: "closed" });
  expect(await stranger.call(PACK_ROUTES.openLink, { link })).toEqual({ code });
  await makeRace(ada);
  expect(await stranger.call(DEVICE_ROUTES.join, joining(secret))).toEqual({ isNew: true });
});

test("150 devices that send 1,000 games at once get answers or 503s from a server with a 128 MB heap", async () => {
  const instance = await start([], { NODE_OPTIONS: "--max-old-space-size=128" });
  const devices = [];
  while (devices.length < 150) devices.push(await withSync(instance.visitor()));
  const entries = games(1000, 8);
  const statuses = await Promise.all(devices.map((device) => device.status(exchange, { entries })));
  expect(statuses.filter((status) => status !== 200 && status !== 503)).toEqual([]);
  expect(await syncedKeys(devices[statuses.lastIndexOf(200)])).toHaveLength(1000);
});

/** Writes until a write is refused, removes the cause, and expects every acknowledged write and the retried one. */
async function expectRecovery(instance: Instance, breakDatabase: () => unknown, repair: () => unknown) {
  const ada = await withSync(instance.visitor());
  const write = (count: number) => ada.status(exchange, { entries: [entry(count, "x".repeat(50_000))] });
  expect(await write(0)).toBe(200);
  await breakDatabase();
  let count = 1;
  while (count < 100 && (await write(count)) === 200) count++;
  expect([await write(count), await statusOf(instance, "/"), await statusOf(instance, "/healthz")]).toEqual([
    503, 200, 200,
  ]);
  expect(await statusOf(instance, "/readyz")).toBe(503);
  await repair();
  await untilReady(instance.origin);
  expect(await write(count)).toBe(200);
  expect(await syncedKeys(ada)).toHaveLength(count + 1);
}

onLinuxSqlite(
  "while no file can grow the site is served and the API says 503, and then goes on",
  async () => {
    const instance = await start();
    const limit = (bytes: string) => () =>
      execFileSync("prlimit", [`--pid=${instance.pid}`, `--fsize=${bytes}:`]);
    await expectRecovery(instance, limit("1000000"), limit("unlimited"));
  },
);

onPostgres(
  "while the database is down the site is served and the API says 503, and then goes on",
  async () => {
    const instance = await start();
    const racer = instance.visitor();
    const { invitation } = await makeRace(racer);
    const stream = await racer.events();
    const allow = (isAllowed: boolean) =>
      administer(`alter database ${scratch.name} allow_connections ${isAllowed}`);
    let late = instance;
    async function takeDown() {
      await allow(false);
      await administer(
        `select pg_terminate_backend(pid, 10000) from pg_stat_activity where datname = '${scratch.name}'`,
      );
      late = await start();
      expect([await statusOf(instance, "/readyz"), await statusOf(late, "/readyz")]).toEqual([503, 503]);
    }
    const missedBefore = stream.heard.length;
    await expectRecovery(instance, takeDown, () => allow(true));

    await until(() => stream.heard.slice(missedBefore).some(({ topic }) => topic === "missed"));
    await late.visitor().call(RACE_ROUTES.join, { invitation });
    expect(await stream.next(RACE_TOPIC)).toBeDefined();
    await untilReady(late.origin);
  },
);

/** These instances have the real clock, so this moves the only race's start into the past. Returns its word. */
async function skipCountdown() {
  const database = scratch.open();
  const { state } = await database.db.selectFrom("races").select("state").executeTakeFirstOrThrow();
  const race = JSON.parse(state);
  race.round.startsAt -= COUNTDOWN_MS;
  await database.db
    .updateTable("races")
    .set({ state: JSON.stringify(race) })
    .execute();
  await database.close();
  return race.round.word;
}

onPostgres("a race and a group split over two instances go on when one is killed", async () => {
  const [first, second] = await Promise.all([start(), start()]);
  const [ada, ben] = [first.visitor(), second.visitor()];
  // A day in the past, since these instances have the real clock.
  const day = 18;
  const group = await makeGroup(ada, "Ada", day);
  await join(ben, group.invitation, "Ben", day);
  const { invitation, race } = await makeRace(ada);
  const { id } = race;
  await ben.call(RACE_ROUTES.join, { invitation, name: "Ben" });
  const toBen = await ben.events();

  await ada.call(RACE_ROUTES.go, { id, serial: 1 });
  const word = await skipCountdown();
  await ada.call(RACE_ROUTES.move, { id, serial: 1, text: "xylyl" });
  await post(ada, win(3, { number: day }));
  await toBen.next(GROUP_TOPIC);
  await until(() => JSON.stringify(toBen.heard).includes('"moves":1'));

  await first.stop("SIGKILL");
  ada.site = ben.site;
  const toAda = await ada.events();
  for (const racer of [ben, ada]) await racer.call(RACE_ROUTES.move, { id, serial: 1, text: word });
  await post(ben, win(2, { number: day }));
  await Promise.all([toAda.next(RACE_TOPIC), toAda.next(GROUP_TOPIC)]);

  const end = await ada.call(RACE_ROUTES.look, { id });
  expect(end.round).toMatchObject({ isOver: true, word });
  expect(end.rows.map(({ name, progress }) => [name, progress.outcome, progress.moves]).sort()).toEqual([
    ["Ada", "won", 2],
    ["Ben", "won", 1],
  ]);
  expect(await sheetsOf(ada, group.id)).toEqual([`Ada mastermind ${day}:3`, `Ben mastermind ${day}:2`]);
});
