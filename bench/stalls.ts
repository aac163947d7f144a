// The longest hold on the server's event loop, for every route and for crowds, as its own metrics report it.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { listLocales } from "@/catalog/folder";
import { GAME_IDS } from "@/lib/games/game";
import { latestDay } from "@/lib/groups/days";
import { GROUP_LIMITS } from "@/lib/protocol/groups";
import { ROUTES } from "@/lib/protocol/routes";
import { MOST_RACERS } from "@/lib/race/race";
import { POSTGRES_URL, scratchDatabase, type Scratch } from "@/test/database";
import { everyRoute, FIRST_DAY, type Size } from "@/test/every-route";
import { startInstance } from "@/test/instance";
import { printTable } from "./figures";
import { CROWDS, type Instance } from "./stall-cases";

const TARGET_MS = 100;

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

async function withInstance<Result>(
  kind: "sqlite" | "postgres",
  env: Record<string, string>,
  work: (instance: Instance, scratch: Scratch) => Promise<Result>,
): Promise<Result> {
  const scratch = await scratchDatabase(kind);
  const instance = await startInstance({ ...scratch.env, WORDHERD_RATE_SCALE: "1000", ...env }, [
    "--metrics",
  ]);
  try {
    return await work(instance, scratch);
  } finally {
    await instance.stop();
    await scratch.remove();
  }
}

/** The monitor ticks every 10 ms, so that is the least. Reading it starts it anew. */
async function longestHold({ origin }: Instance, work: () => Promise<unknown>): Promise<number> {
  async function read(): Promise<number> {
    const metrics = await (await fetch(`${origin}/metrics`)).text();
    return 1000 * Number(/^nodejs_eventloop_lag_max_seconds (.+)$/m.exec(metrics)?.[1]);
  }
  await read();
  await sleep(25);
  await work();
  await sleep(25);
  return Math.round(await read());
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
      .values(names.map((name) => ({ ...name, days, hinted: "" })))
      .execute();
    await db
      .insertInto("daily_results")
      .values(names.map((name) => ({ ...name, ...result })))
      .execute();
  }
  await close();
}

function holdsOfRoutes(kind: "sqlite" | "postgres", size: Size & { languages: number }): Promise<number[]> {
  return withInstance(kind, {}, async (instance, scratch) => {
    const { requests, group } = await everyRoute(instance.visitor, size, sleep);
    await fillGroup(scratch, group, size.languages);
    const holds: number[] = [];
    for (const { by, route, input } of requests)
      holds[ROUTES.findIndex((each) => each.route === route)] = await longestHold(instance, async () => {
        const status = await by.status(route, input);
        if (status !== 200) throw new Error(`${route.method} ${route.path} got ${status}.`);
      });
    return holds;
  });
}

function peakMegabytes(pid: number): number {
  return Math.round(Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1000);
}

export async function run(): Promise<void> {
  for (const kind of POSTGRES_URL ? (["sqlite", "postgres"] as const) : (["sqlite"] as const)) {
    const columns: number[][] = [];
    for (const size of Object.values(SIZES)) columns.push(await holdsOfRoutes(kind, size));
    const rows = ROUTES.map(({ route }, index) => [
      `${route.method} ${route.path}`,
      ...columns.map((holds) => holds[index] ?? NaN),
    ]);
    printTable([
      [`${kind}, longest hold in ms`, ...Object.keys(SIZES)],
      ...rows,
      [`the longest; target ${TARGET_MS}`, ...columns.map((holds) => Math.max(...holds))],
    ]);

    const crowds: (string | number)[][] = [];
    for (const { name, env = {}, prepare } of CROWDS)
      await withInstance(kind, env, async (instance) => {
        const work = await prepare(instance);
        const start = performance.now();
        let outcome = "";
        const hold = await longestHold(instance, async () => (outcome = await work()));
        crowds.push([
          name,
          hold,
          ((performance.now() - start) / 1000).toFixed(1),
          peakMegabytes(instance.pid),
          outcome,
        ]);
      });
    console.log();
    printTable([[kind, "hold, ms", "in all, s", "peak MB", "statuses"], ...crowds]);
    console.log();
  }
}
