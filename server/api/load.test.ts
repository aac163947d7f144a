// The costliest inputs are checked for size first, and the work that is left lets other requests through.
import path from "node:path";
import { jest } from "@jest/globals";
import { makePackCode } from "@/lib/pack/code";
import { idOf } from "@/lib/pack/pack";
import { PACK_ROUTES } from "@/lib/protocol/packs";
import { ROUTES } from "@/lib/protocol/routes";
import { SYNC_LIMITS } from "@/lib/protocol/sync";
import { startApi, type TestApi } from "@/test/api";
import { chinesePack, everyRoute, upload } from "@/test/every-route";
import { makeGroup } from "@/test/groups";
import { packOf } from "@/test/packs";
import { onSqlite } from "@/test/platforms";
import { addDevice, exchange, readAll, startSync } from "@/test/sync";
import { FILE_NAME } from "../db/sqlite";
import { SqliteThread } from "../db/sqlite-thread";
import { mapYielding, whenFree } from "../yielding";
import { LOAD_LIMITS } from "./load";

let api: TestApi;
beforeAll(async () => void (api = await startApi()));
afterAll(() => api.stop());

const large = (name, text = "x") => [`note:${name}`, { version: 1, text: text.repeat(240_000) }];

async function askEveryRoute() {
  const size = { games: 20, members: 8, racers: 3, words: 3 };
  const { requests } = await everyRoute(api.visitor, size, (ms) => (api.now += ms), api.now);
  for (const { by, route, input } of requests) {
    const { refused = 0 } = await by.call(route, input);
    expect([route.path, refused.length ?? refused]).toEqual([route.path, 0]);
  }
  return requests;
}

test("the requests of the stalls benchmark cover every route, and succeed in their order", async () => {
  const asked = (await askEveryRoute()).map(({ route }) => route);
  expect(new Set(asked)).toEqual(new Set(ROUTES.map(({ route }) => route)));
});

onSqlite("no route reads a whole table of SQLite", async () => {
  await api.visitor().enrol();
  const spy = jest.spyOn(SqliteThread.prototype, "run");
  await askEveryRoute();
  const statements = new Map(spy.mock.calls.filter(([, parameters]) => parameters));
  spy.mockRestore();
  const thread = new SqliteThread(path.join(api.scratch.folder, FILE_NAME));
  const scans = new Set();
  for (const [sql, parameters] of statements)
    for (const { detail } of (await thread.run(`explain query plan ${sql}`, parameters)).rows)
      if (/^SCAN (?!\d+)/.test(detail)) scans.add(detail);
  await thread.close();
  // The lock and the keys have one row. Links are summed and reminders counted, each up to its limit.
  expect([...scans].sort()).toEqual([
    "SCAN kysely_migration_lock",
    "SCAN pack_links USING COVERING INDEX pack_links_by_expiry",
    "SCAN push_keys",
    "SCAN reminders USING COVERING INDEX sqlite_autoindex_reminders_1",
  ]);
});

test("a pack with words that fit no board is refused, and the largest that fits is played", async () => {
  const ada = api.visitor();
  const { id } = await makeGroup(ada);
  const give = async (pack) => ada.status(PACK_ROUTES.givePack, { id, code: await makePackCode(pack) });
  const line = (index) =>
    Array.from({ length: 50 }, (_, at) => String.fromCodePoint(0x4e00 + 50 * index + at)).join("-");
  const pack = chinesePack(500, "Large");
  expect([
    await give(
      packOf(
        Array.from({ length: 20 }, (_, index) => line(index)),
        { locale: "zh" },
      ),
    ),
    await give(pack),
  ]).toEqual([400, 200]);
  const [first, last] = [0, 499].map((index) => pack.words[index][0].replaceAll("-", ""));
  const plays = [{ index: 499, moves: [first, last] }];
  expect(await ada.call(PACK_ROUTES.postPlays, { id, pack: idOf(pack), plays })).toEqual({ refused: 0 });
  expect((await ada.call(PACK_ROUTES.listGiven, {})).packs[0].marks).toBe("1".padStart(500, "."));
});

test("small entries cannot make the server merge a whole history, and unmerged ones are reported", async () => {
  const [phone, laptop] = [api.visitor(), api.visitor()];
  const stored = Array.from({ length: 20 }, (_, index) => large(index));
  await startSync(phone);
  await upload(phone, stored, 3);
  const { cursor } = await readAll(phone);
  const answer = await exchange(
    phone,
    stored.map(([key]) => [key, { version: 1 }]),
    cursor,
  );
  const merged = Math.floor(SYNC_LIMITS.mergedBytes / 240_000);
  expect(answer.refused).toEqual(stored.slice(merged).map(([key]) => key));

  // Merging two players has no such limit.
  await startSync(laptop);
  await upload(
    laptop,
    stored.map(([key]) => [key, { version: 2 }]),
  );
  await addDevice(phone, laptop);
  expect((await readAll(phone)).entries).toEqual(stored.map(([key]) => [key, { version: 2 }]));
});

test("a caller who holds too many bytes gets a 503, the others do not, and the bytes are given back", async () => {
  const [ada, ben] = [api.visitor(), api.visitor()];
  for (const visitor of [ada, ben]) await startSync(visitor);
  const stop = new AbortController();
  // A body of unknown length counts as the largest.
  const unfinished = () =>
    ada.fetch("/sync", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: new ReadableStream({ start: (body) => body.enqueue(Buffer.from("{")) }),
      duplex: "half",
      signal: stop.signal,
    });
  const count = Math.ceil(LOAD_LIMITS.heldBytesOfCaller / SYNC_LIMITS.batchBytes);
  expect((await Promise.any(Array.from({ length: count }, unfinished))).status).toBe(503);
  expect((await exchange(ben, [large("a")])).refused).toEqual([]);
  expect((await exchange(ada, [["note:small", { version: 1 }]])).refused).toEqual([]);
  stop.abort();
  while (
    !(await exchange(
      ada,
      ["a", "b", "c"].map((name) => large(name)),
    ).catch(() => false))
  );
});

test("long work takes turns with other steps and with the event loop", async () => {
  const order: string[] = [];
  const busy = (name: string) => {
    for (const end = performance.now() + 10; performance.now() < end;);
    order.push(name);
  };
  const long = mapYielding(["a", "b", "c"], busy);
  const short = whenFree(() => order.push("step"));
  setImmediate(() => order.push("loop"));
  await Promise.all([long, short]);
  expect(order.slice(0, order.indexOf("c")).sort()).toEqual(["a", "b", "loop", "step"]);
  await expect(mapYielding([1], () => JSON.parse("{"))).rejects.toThrow();
});
