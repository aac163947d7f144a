// The longest time that the server's event loop is blocked, for every route and under load, from its own metrics.
import { setTimeout as sleep } from "node:timers/promises";
import { listLocales } from "@/catalog/folder";
import { GAME_IDS } from "@/lib/games/game";
import { latestDay } from "@/lib/groups/days";
import { GROUP_LIMITS } from "@/lib/protocol/groups";
import { ROUTES } from "@/lib/protocol/routes";
import { MOST_RACERS } from "@/lib/race/race";
import type { Scratch } from "@/test/database";
import { everyRoute, FIRST_DAY, type Size } from "@/test/every-route";
import { printTable } from "./figures";
import { KINDS, peakMegabytes, withInstance, type Instance, type Kind } from "./instance";
import { CROWDS } from "./stall-cases";

const TARGET_MS = 100;

/** `seconds` is the time to the answer. */
type Timed = { hold: number; seconds: number };

const SIZES: Record<string, Size & { languages: number }> = {
  usual: { games: 1500, members: 8, racers: 3, words: 25, languages: 1 },
  "ten times": { games: 15_000, members: 80, racers: MOST_RACERS, words: 250, languages: 10 },
  limits: {
    games: 60_000,
    members: GROUP_LIMITS.members,
    racers: MOST_RACERS,
    words: 500,
    languages: listLocales().length,
  },
};

function withMetrics(env: Record<string, string>): Parameters<typeof withInstance>[1] {
  return { env: { WORDHERD_RATE_SCALE: "1000", ...env }, args: ["--metrics"] };
}

/** The monitor samples every 10 ms, so no figure is lower. Reading it resets it. */
async function time({ origin }: Instance, work: () => Promise<unknown>): Promise<Timed> {
  async function read(): Promise<number> {
    const metrics = await (await fetch(`${origin}/metrics`)).text();
    return 1000 * Number(/^nodejs_eventloop_lag_max_seconds (.+)$/m.exec(metrics)?.[1]);
  }
  await read();
  await sleep(25);
  const start = performance.now();
  await work();
  const seconds = (performance.now() - start) / 1000;
  await sleep(25);
  return { hold: Math.round(await read()), seconds };
}

/** A year of sheets, and the first day's results, for each member in each language. Posting them would take an hour. */
async function fillGroup(scratch: Scratch, group: string, languages: number): Promise<void> {
  const { db, close } = scratch.open();
  const members = await db
    .selectFrom("group_members")
    .select("player_id")
    .where("group_id", "=", group)
    .execute();
  const days = `${FIRST_DAY}:${"4".repeat(Math.min(365, latestDay(Date.now()) - FIRST_DAY))}`;
  const result = {
    number: FIRST_DAY,
    tries: 4,
    hinted: 0,
    difficulty: "normal",
    moves: "[]",
    posted_at: 1,
  } as const;
  const locales = listLocales()
    .filter((locale) => locale !== "en")
    .slice(0, languages - 1);
  for (const { player_id } of locales.length > 0 ? members : []) {
    const names = locales.flatMap((locale) => GAME_IDS.map((game) => ({ player_id, locale, game })));
    await db
      .insertInto("daily_sheets")
      .values(names.map((name) => ({ ...name, days, easy: "", hinted: "" })))
      .execute();
    await db
      .insertInto("daily_results")
      .values(names.map((name) => ({ ...name, ...result })))
      .execute();
  }
  await close();
}

/** In the order of `ROUTES`. */
function timeRoutes(kind: Kind, size: Size & { languages: number }): Promise<Timed[]> {
  return withInstance(kind, withMetrics({}), async (instance, scratch) => {
    const { requests, group } = await everyRoute(instance.visitor, size, sleep);
    await fillGroup(scratch, group, size.languages);
    const times: Timed[] = [];
    for (const { by, route, input } of requests)
      times[ROUTES.findIndex((each) => each.route === route)] = await time(instance, async () => {
        const status = await by.status(route, input);
        if (status !== 200) throw new Error(`${route.method} ${route.path} got ${status}.`);
      });
    return times;
  });
}

async function printRoutes(kind: Kind): Promise<void> {
  const columns: Timed[][] = [];
  for (const size of Object.values(SIZES)) columns.push(await timeRoutes(kind, size));
  printTable([
    [`${kind}, longest hold in ms`, ...Object.keys(SIZES), "its answer, s"],
    ...ROUTES.map(({ route }, index) => [
      `${route.method} ${route.path}`,
      ...columns.map((times) => times[index]?.hold ?? NaN),
      columns.at(-1)?.[index]?.seconds.toFixed(2) ?? NaN,
    ]),
    [
      `the longest; target ${TARGET_MS}`,
      ...columns.map((times) => Math.max(...times.map(({ hold }) => hold))),
    ],
  ]);
}

async function printCrowds(kind: Kind): Promise<void> {
  const rows: (string | number)[][] = [];
  for (const { name, env = {}, prepare } of CROWDS)
    await withInstance(kind, withMetrics(env), async (instance) => {
      const work = await prepare(instance);
      let statuses = "";
      const { hold, seconds } = await time(instance, async () => (statuses = await work()));
      rows.push([name, hold, seconds.toFixed(1), peakMegabytes(instance.pid), statuses]);
    });
  printTable([[kind, "hold, ms", "in all, s", "peak MB", "statuses"], ...rows]);
}

export async function run(): Promise<void> {
  for (const kind of KINDS)
    for (const print of [printRoutes, printCrowds]) await print(kind).then(() => console.log());
}
