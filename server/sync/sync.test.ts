import { DEVICE_ROUTES } from "@/lib/protocol/devices";
import { SYNC_LIMITS, SYNC_ROUTES } from "@/lib/protocol/sync";
import { startApi } from "@/test/api";
import { addDevice, exchange, gameEntry, readAll, startSync } from "@/test/sync";
import { BatchedCommit } from "../db/batched-commit";

let api;
let phone;
let laptop;

beforeAll(async () => void (api = await startApi()));
afterAll(() => api.stop());

beforeEach(async () => {
  phone = api.visitor();
  laptop = await addDevice(phone, api.visitor());
});

const padded = (name, length) => [`future:${name}`, { version: 1, text: "x".repeat(length) }];
const games = (first, count) => Array.from({ length: count }, (_, index) => gameEntry(first + index));

test("a device is notified of changes and gets those since its cursor, but not its own", async () => {
  const { cursor } = await exchange(laptop, [gameEntry(1)]);
  const stream = await laptop.events();
  const sent = await exchange(phone, [gameEntry(2)]);
  expect(sent.entries).toEqual([gameEntry(1)]);
  expect(await stream.next("sync")).toEqual({ topic: "sync", data: sent.cursor.split(".")[1] });
  expect(await exchange(laptop, [], cursor)).toMatchObject({ entries: [gameEntry(2)], startsOver: false });
  expect(await exchange(phone, [], sent.cursor)).toMatchObject({ entries: [], cursor: sent.cursor });
  await stream.close();
});

test("a repeated or outdated request changes nothing, and is answered with the merged value", async () => {
  const { cursor } = await exchange(phone, [gameEntry(1, 3, 5)]);
  expect(await exchange(phone, [gameEntry(1, 3, 5)], cursor)).toMatchObject({ cursor, entries: [] });
  expect(await exchange(phone, [gameEntry(1, 4)], cursor)).toMatchObject({
    cursor,
    entries: [gameEntry(1, 3, 5)],
  });
});

test("a cursor survives any number of lost responses, and is invalid on another device", async () => {
  const { cursor } = await exchange(phone);
  for (let number = 1; number < 12; number++)
    expect((await exchange(phone, [gameEntry(number)], cursor)).startsOver).toBe(false);
  for (const foreign of [cursor, "5.made-up", "", "__proto__"])
    expect((await exchange(laptop, [], foreign)).startsOver).toBe(true);
});

test("a history arrives in pages, by count and by size, also one that is written to meanwhile", async () => {
  for (const first of [1, 1001, 2001]) await exchange(phone, games(first, 1000));
  const first = await exchange(laptop, [gameEntry(2999, 2)]);
  expect([first.entries.length, first.hasMore]).toEqual([SYNC_LIMITS.pageEntries, true]);
  await exchange(phone, [gameEntry(1, 2)]);
  const second = await exchange(laptop, [], first.cursor);
  expect(second.entries).toHaveLength(501);
  expect(second.entries.slice(-2)).toEqual([gameEntry(2999, 2), gameEntry(1, 2)]);

  let { cursor } = second;
  for (let index = 0; index < 10; index++)
    ({ cursor } = await exchange(laptop, [padded(index, 240_000)], cursor));
  const all = await readAll(phone);
  expect([all.entries.length, all.pages]).toEqual([3010, 3]);
});

test("what is damaged or over a limit is named, and the rest is stored", async () => {
  const bad = [
    [gameEntry(2)[0], { version: 1, moves: 7 }],
    [gameEntry(3)[0], gameEntry(4)[1]],
    ["device:keeping", { version: 1 }],
    ["nothing", null],
    padded("large", SYNC_LIMITS.entryBytes),
    padded("ק".repeat(500), 1),
    ["future:deep", { version: 1, list: JSON.parse("[".repeat(500) + "]".repeat(500)) }],
  ];
  const odd = ["\0", "\ud800", "\ud801", "'; --"].map((name) => [`future:${name}`, { version: 7, name }]);
  const { refused } = await exchange(phone, [...bad, gameEntry(1), gameEntry(1, 2), ...odd]);
  expect(refused).toEqual(bad.map(([key]) => key));
  expect((await readAll(laptop)).entries).toEqual([gameEntry(1, 2), ...odd]);
});

test.each([
  ["entries", SYNC_LIMITS.storedEntries],
  ["bytes", SYNC_LIMITS.storedBytes - 50],
])("a vault that is full of %s refuses new entries, but still takes a move", async (column, count) => {
  await exchange(phone, [gameEntry(1)]);
  const { player } = await (await phone.fetch("/session.json")).json();
  await api.db.updateTable("vaults").set(column, count).where("player_id", "=", player).execute();
  expect((await exchange(phone, [gameEntry(2), gameEntry(1, 2)])).refused).toEqual([gameEntry(2)[0]]);
  expect((await readAll(laptop)).entries).toEqual([gameEntry(1, 2)]);
});

test("a request over a limit is refused whole", async () => {
  const status = (entries) => phone.status(SYNC_ROUTES.exchange, { entries });
  expect(await status(games(1, SYNC_LIMITS.batchEntries + 1))).toBe(400);
  expect(await status([["lonely"], 7])).toBe(400);
  expect(await status([1, 2, 3, 4].map((name) => padded(name, 240_000)))).toBe(413);
  expect((await readAll(laptop)).entries).toEqual([]);
});

test("only a device that syncs may ask, and it gets its own player's entries", async () => {
  const { cursor } = await exchange(phone, [gameEntry(1)]);
  const ask = (visitor) => visitor.status(SYNC_ROUTES.exchange, { cursor, entries: [gameEntry(2)] });
  const other = await api.visitor().enrol();
  expect([await ask(api.visitor()), await ask(other)]).toEqual([401, 403]);
  await startSync(other);
  expect((await exchange(other, [gameEntry(3)], cursor)).entries).toEqual([]);
  const { devices } = await phone.call(DEVICE_ROUTES.list, {});
  await phone.call(DEVICE_ROUTES.remove, { id: devices.find(({ name }) => name === "Laptop").id });
  expect(await ask(laptop)).toBe(401);
  expect((await readAll(phone)).entries).toEqual([gameEntry(1)]);
});

test("requests at the same moment lose nothing, and stay with their players", async () => {
  const others = [api.visitor(), api.visitor()];
  for (const other of others) await startSync(other);
  const senders = [phone, laptop, ...others];
  await Promise.all(games(1, 40).map((entry, index) => exchange(senders[index % 4], [entry])));
  const keysOf = async (visitor) => new Set((await readAll(visitor)).entries.map(([key]) => key));
  const expected = (...places) =>
    new Set(games(1, 40).flatMap(([key], index) => (places.includes(index % 4) ? key : [])));
  expect(await Promise.all([phone, ...others].map(keysOf))).toEqual([
    expected(0, 1),
    expected(2),
    expected(3),
  ]);
});

test("jobs share a commit, and one that fails does not fail the others", async () => {
  const commits = [];
  const together = new BatchedCommit({
    mayJoin: (_, others) => others.length < 3,
    async commit(jobs) {
      commits.push(jobs.join(""));
      if (jobs.includes("e")) throw new Error("no");
      return jobs.map((job) => job.toUpperCase());
    },
  });
  const results = await Promise.all([..."abcde"].map((job) => together.run(job).catch(() => "-")));
  expect([results.join(""), commits]).toEqual(["ABCD-", ["abc", "de", "d", "e"]]);
});
