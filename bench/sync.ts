// Sync on loopback.
import { fork } from "node:child_process";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";
import { chromium } from "@playwright/test";
import type { StoreEntry } from "@/lib/history/kind";
import { joinFragment } from "@/lib/protocol/device-code";
import { API_PATH } from "@/lib/protocol/route";
import { SYNC_ROUTES, type SyncAnswer } from "@/lib/protocol/sync";
import { scratchDatabase } from "@/test/database";
import { upload } from "@/test/every-route";
import { addDevice, exchange, gameEntry, readAll, startSync } from "@/test/sync";
import type { Visitor } from "@/test/visitor";
import { interleaved, printTable } from "./figures";
import { KINDS, withInstance } from "./instance";
import { BROWSER } from "./site";

const PLAYERS = 64;
const ROUND_MS = 2000;
const DAYS = 3750;

type Mover = { cookie: string; cursor?: string; moves: number };
type Row = (string | number)[];

/** Node's own client: `fetch` would take more of the machine than the server does. */
function post(url: string, agent: Agent, cookie: string, body: object): Promise<SyncAnswer> {
  return new Promise((resolve, reject) => {
    const headers = { cookie, "content-type": "application/json" };
    request(url, { method: "POST", agent, headers }, (response) =>
      response.statusCode === 200
        ? resolve(json(response) as Promise<SyncAnswer>)
        : reject(new Error(`A move got ${response.statusCode}.`)),
    )
      .on("error", reject)
      .end(JSON.stringify(body));
  });
}

/** Each player sends a move as soon as the last is acknowledged, five to a game. */
async function movesASecond(origin: string, movers: Mover[]): Promise<number> {
  const agent = new Agent({ keepAlive: true });
  const url = `${origin}/${API_PATH}${SYNC_ROUTES.exchange.path}`;
  const start = performance.now();
  let count = 0;
  async function play(mover: Mover): Promise<void> {
    for (; performance.now() - start < ROUND_MS; count++, mover.moves++) {
      const entries = [gameEntry(1 + Math.floor(mover.moves / 5), 1 + (mover.moves % 5))];
      mover.cursor = (await post(url, agent, mover.cookie, { cursor: mover.cursor, entries })).cursor;
    }
  }
  await Promise.all(movers.map(play));
  agent.destroy();
  return (1000 * count) / (performance.now() - start);
}

async function compareMoves(origin: string, visitor: () => Visitor, env: object): Promise<Row[]> {
  const bare = fork(new URL("bare-route.ts", import.meta.url), { env: { ...process.env, ...env } });
  try {
    const [port] = (await once(bare, "message")) as [number];
    const movers: Mover[] = [];
    while (movers.length < PLAYERS) {
      const phone = visitor();
      // With a second device, each move is also announced.
      await exchange(await addDevice(phone, visitor()));
      movers.push({ cookie: phone.cookie, moves: 0 });
    }
    const others = movers.map((mover) => ({ ...mover }));
    const [theirs = NaN, ours = NaN] = await interleaved(5, [
      () => movesASecond(`http://127.0.0.1:${port}`, others),
      () => movesASecond(origin, movers),
    ]);
    return [
      ["a bare route, rows/s", theirs.toFixed(0)],
      [`moves/s, ${PLAYERS} players`, ours.toFixed(0), (ours / theirs).toFixed(2), "0.50"],
    ];
  } finally {
    bare.kill();
  }
}

function tenYears(): StoreEntry[] {
  return ["en", "es", "de", "fr"].flatMap((locale) =>
    Array.from({ length: DAYS }, (_, day) => gameEntry(day + 1, 5, 1_767_225_600_000 + day, locale)),
  );
}

/** One device sends a move, and another fetches it. */
async function laterSync(phone: Visitor, laptop: Visitor): Promise<() => Promise<number>> {
  let [sent, fetched] = [(await readAll(phone)).cursor, (await readAll(laptop)).cursor];
  let number = DAYS;
  return async () => {
    const start = performance.now();
    sent = (await exchange(phone, [gameEntry(++number)], sent)).cursor;
    fetched = (await exchange(laptop, [], fetched)).cursor;
    return performance.now() - start;
  };
}

/** In Chromium, from the tap on Join until the page says that all is saved. */
async function timeNewDevice(origin: string, owner: Visitor): Promise<number> {
  const browser = await chromium.launch(BROWSER);
  try {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(`${origin}/en/sync${joinFragment((await startSync(owner)).secret)}`);
    await page.locator('[data-action="join"]').waitFor();
    const start = performance.now();
    await page.locator('[data-action="join"]').click();
    await page.locator('[data-sync="saved"]').waitFor({ timeout: 120_000 });
    const time = performance.now() - start;
    await page.goto(`${origin}/en/stats?game=colors`);
    await page.locator('[data-figure="played"]', { hasText: DAYS.toLocaleString("en") }).waitFor();
    return time;
  } finally {
    await browser.close();
  }
}

async function compareHistories(origin: string, visitor: () => Visitor): Promise<Row[]> {
  const [veteran, novice, games] = [visitor(), visitor(), tenYears()];
  await startSync(veteran);
  await upload(veteran, games);
  const [arrival = NaN] = await interleaved(3, [() => timeNewDevice(origin, veteran)]);
  const [empty = NaN, full = NaN] = await interleaved(101, [
    await laterSync(novice, await addDevice(novice, visitor())),
    await laterSync(veteran, await addDevice(veteran, visitor())),
  ]);
  return [
    [`${games.length} games to a new device, ms`, arrival.toFixed(0), "", 5000],
    ["a move sent and fetched, no history, ms", empty.toFixed(1)],
    ["the same with ten years, ms", full.toFixed(1), (full / empty).toFixed(2), "about 1"],
  ];
}

export async function run(): Promise<void> {
  for (const kind of KINDS) {
    const theirs = await scratchDatabase(kind);
    const env = { WORDHERD_ROOT: process.cwd(), WORDHERD_RATE_SCALE: "1000" };
    await withInstance(kind, { env }, async ({ origin, visitor }) => {
      const moves = await compareMoves(origin, visitor, theirs.env);
      printTable([[kind, "", "ratio", "target"], ...moves, ...(await compareHistories(origin, visitor))]);
    }).finally(theirs.remove);
  }
}
