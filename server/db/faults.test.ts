// Every writing route, while the database is locked, paused, cut off or full at a random moment.
import fc from "fast-check";
import { GROUP_ROUTES } from "@/lib/protocol/groups";
import { PACK_ROUTES } from "@/lib/protocol/packs";
import { RACE_ROUTES } from "@/lib/protocol/races";
import { ROUTES } from "@/lib/protocol/routes";
import { startApi } from "@/test/api";
import { everyRow, POSTGRES_URL, scratchDatabase } from "@/test/database";
import { failingDatabase, FAULTS } from "@/test/database-faults";
import { everyRoute } from "@/test/every-route";
import { tablesOf, untyped } from "./tables";

const TIMEOUTS = { connect: 200, lock: 100, query: 200 };
const READS = [GROUP_ROUTES.readInvitation, RACE_ROUTES.preview];
const WRITES = ROUTES.filter(({ route }) => route.method !== "GET" && !READS.includes(route));

/** `healthy` has connections of its own, and long time-outs. */
let healthy, failing, api, requests, tables, start;

beforeAll(async () => {
  healthy = await startApi();
  const size = { games: 3, members: 7, racers: 3, words: 2 };
  ({ requests } = await everyRoute(healthy.visitor, size, (ms) => (healthy.now += ms), healthy.now));
  start = await everyRow(healthy.db);
  const empty = await scratchDatabase("sqlite");
  const schema = empty.open();
  tables = (await tablesOf(schema.db)).map(({ name }) => name);
  await schema.close().then(empty.remove);

  failing = await failingDatabase(healthy.scratch, TIMEOUTS);
  api = await startApi(
    { rateScale: 100 },
    { ...healthy.scratch, open: failing.open, remove: async () => {} },
  );
  api.now = healthy.now + 7000;
});
afterAll(async () => {
  await api.stop();
  await failing.stop();
  await healthy.stop();
});

async function reset() {
  await untyped(healthy.db)
    .transaction()
    .execute(async (trx) => {
      for (const name of tables.toReversed()) await trx.deleteFrom(name).execute();
      for (const name of tables.filter((name) => start[name].length > 0))
        await trx
          .insertInto(name)
          .values(start[name].map((row) => JSON.parse(row)))
          .execute();
    });
}

async function changedTables() {
  const rows = await everyRow(healthy.db);
  return tables.filter((name) => String(rows[name]) !== String(start[name]));
}

/** The short timeouts can also expire on a busy machine, which is handled like any other fault. */
async function untilAnswered(ask) {
  for (let tries = 0; tries < 50; tries++) {
    const status = await ask();
    if (status !== 503) return status;
  }
  throw new Error("The API has not recovered.");
}

test.each(WRITES)("$feature $name: a 200 is stored, and the API recovers by itself", async ({ route }) => {
  const { by, input } = requests.find((request) => request.route === route);
  let caller, messages;
  const begin = () => reset().then(() => (caller = Object.assign(api.visitor(), { cookie: by.cookie })));
  async function ask() {
    const before = failing.countMessages();
    const status = await caller.status(route, input);
    messages = failing.countMessages() - before;
    return status;
  }
  // The second time, the connections are open.
  for (let round = 0; round < 2; round++) expect(await untilAnswered(() => begin().then(ask))).toBe(200);
  const written = await changedTables();
  expect(written).not.toEqual([]);

  const seed = fc.readConfigureGlobal().seed + ROUTES.findIndex((each) => each.route === route);
  const moments = fc.sample(fc.noBias(fc.nat(messages - 1)), { seed, numRuns: FAULTS.length });
  for (const [index, fault] of FAULTS.entries()) {
    await begin();
    failing.failAt(moments[index], fault);
    const status = await ask();
    await failing.repair();
    const label = `${fault} before message ${moments[index]}`;
    expect(`${label}: ${status}`).toMatch(/: (200|503)$/);
    const last = status === 200 ? status : await untilAnswered(ask);
    const changed = await changedTables();
    // A 503 may have been stored too, and only then is its repetition refused.
    expect([label, changed]).toEqual([
      label,
      last === 200 ? expect.arrayContaining(written) : expect.arrayContaining([expect.any(String)]),
    ]);
    if (caller.cookie && caller.cookie !== by.cookie) {
      const returning = Object.assign(healthy.visitor(), { cookie: caller.cookie });
      expect(await returning.session()).toHaveProperty("player");
    }
    expect(await untilAnswered(async () => (await fetch(`${api.origin}/readyz`)).status)).toBe(200);
  }
});

const countReports = async () =>
  (await healthy.db.selectFrom("reports").select("count").execute())[0]?.count ?? 0;

test.each(FAULTS)("%s: at each moment of a request, later writes are stored", async (fault) => {
  const { route, input } = requests.find(({ route }) => route.path === "/reports");
  const report = () => api.visitor().status(route, input);
  const opening = requests.find(({ route }) => route === PACK_ROUTES.openLink);
  // With the connections open, the first message is the request's own.
  await untilAnswered(report);
  const statuses = new Set();
  for (let moment = 0, wasTriggered = true; wasTriggered; moment++) {
    await reset();
    failing.failAt(moment, fault);
    statuses.add(await report());
    wasTriggered = await failing.repair();
    // A single statement, which would vanish in a transaction that was left open.
    expect(await untilAnswered(() => api.visitor().status(opening.route, opening.input))).toBe(200);
    expect(await changedTables()).toContain("pack_links");
    const before = await countReports();
    expect(await untilAnswered(report)).toBe(200);
    expect(await countReports()).toBeGreaterThan(before);
  }
  // A slow disk is waited for.
  expect(statuses).toEqual(new Set(fault === "pause" && !POSTGRES_URL ? [200] : [200, 503]));
});
