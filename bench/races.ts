// Live races on loopback, against a server that this starts: how soon a move reaches the others, and what idle
// connections cost.
import { readFileSync } from "node:fs";
import { Agent, request, type IncomingMessage } from "node:http";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { readGuesses, readLanguage } from "@/catalog/folder";
import { RACE_ROUTES } from "@/lib/protocol/races";
import {
  API_PATH,
  requestFor,
  type InputOf,
  type Outgoing,
  type OutputOf,
  type Route,
} from "@/lib/protocol/route";
import { EVENTS_PATH, SESSION_ROUTES } from "@/lib/protocol/session";
import { COUNTDOWN_MS } from "@/lib/race/race";
import type { RaceEvent } from "@/lib/race/view";
import { median, percentile, printTable } from "./figures";
import { KINDS, peakMegabytes, withInstance, type Instance } from "./instance";

const RACES = 200;
const RACERS = 5;
const GUESS_MS = 5000;
const GUESSES = 5;
const IDLE = 5000;
const AT_ONCE = 20;

/** An idle connection is dropped here first: one that the server is just closing would fail a request. */
const agent = new Agent({ keepAlive: true, timeout: 2000 });

/** A player. `fetch` would cost this process more than the requests cost the server. */
class Client {
  private cookie = "";

  constructor(private readonly origin: string) {}

  private send({ path, init: { body, headers, method } }: Outgoing): Promise<IncomingMessage> {
    return new Promise((resolve, reject) => {
      const options = { agent, method, headers: { ...headers, cookie: this.cookie } };
      request(`${this.origin}/${API_PATH}${path}`, options, (response) => {
        this.cookie = response.headers["set-cookie"]?.[0]?.split(";")[0] ?? this.cookie;
        if (response.statusCode === 200) resolve(response);
        else reject(new Error(`${path} answered ${response.statusCode}.`));
      })
        .on("error", reject)
        .end(body);
    });
  }

  async call<R extends Route>(route: R, input: InputOf<R>): Promise<OutputOf<R>> {
    return (await json(await this.send(requestFor(route, input)))) as OutputOf<R>;
  }

  listen(): Promise<IncomingMessage> {
    return this.send({ path: EVENTS_PATH, init: { method: "GET" } });
  }
}

async function inBatches<Made>(count: number, make: (index: number) => Promise<Made>): Promise<Made[]> {
  const made: Made[] = [];
  while (made.length < count) {
    const length = Math.min(AT_ONCE, count - made.length);
    made.push(...(await Promise.all(Array.from({ length }, (_, index) => make(made.length + index)))));
  }
  return made;
}

type Racer = { client: Client; id: string; seat: number };

async function gather(origin: string): Promise<Racer[]> {
  const host = new Client(origin);
  const terms = { locale: "en", game: "mastermind", rounds: 1, seconds: 300 } as const;
  const { invitation, race } = await host.call(RACE_ROUTES.create, terms);
  const racers = [{ client: host, id: race.id, seat: race.seat }];
  while (racers.length < RACERS) {
    const client = new Client(origin);
    const { id, seat } = await client.call(RACE_ROUTES.join, { invitation });
    racers.push({ client, id, seat });
  }
  return racers;
}

/** The processor time that a process has used, in ms. Unlike a delay, it says little of how busy the machine is. */
function workOf(pid: number): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1]?.split(" ").slice(11) ?? [];
  return 10 * (Number(user) + Number(system));
}

/** For each move and each other racer, the time from when the move was due until their stream had it. */
async function moveDelays({ origin, pid }: Instance): Promise<{ delays: number[]; work: number }> {
  const words = readGuesses(readLanguage("en")).filter((word) => /^z.{3}s$/.test(word));
  const racers = (await inBatches(RACES, () => gather(origin))).flat();
  const dueAt = new Map<string, number>();
  const delays: number[] = [];
  const streams = await inBatches(racers.length, async (index) => {
    const { client, seat } = racers[index] as Racer;
    const input = await client.listen();
    createInterface({ input }).on("line", (line) => {
      const news = line ? (JSON.parse(line.slice("data: ".length)) as { data?: RaceEvent }).data : undefined;
      for (const row of news?.rows ?? []) {
        const due = dueAt.get(`${news?.id} ${row.seat} ${row.progress.moves}`);
        if (due !== undefined && row.seat !== seat) delays.push(performance.now() - due);
      }
    });
    return input;
  });
  await inBatches(RACES, (index) => {
    const { client, id } = racers[index * RACERS] as Racer;
    return client.call(RACE_ROUTES.go, { id, serial: 1 });
  });
  const start = performance.now() + COUNTDOWN_MS;
  async function play({ client, id, seat }: Racer): Promise<void> {
    const first = start + Math.random() * GUESS_MS;
    for (const [turn, text] of words.slice(0, GUESSES).entries()) {
      const due = first + turn * GUESS_MS;
      await sleep(Math.max(0, due - performance.now()));
      dueAt.set(`${id} ${seat} ${turn + 1}`, Math.min(due, performance.now()));
      await client.call(RACE_ROUTES.move, { id, serial: 1, text });
    }
  }
  const workBefore = workOf(pid);
  await Promise.all(racers.map(play));
  const work = (workOf(pid) - workBefore) / (racers.length * GUESSES);
  await sleep(1000);
  for (const stream of streams) stream.destroy();
  return { delays, work };
}

/** The server's peak memory, in MB. */
async function idleMemory({ origin, pid }: Instance): Promise<number> {
  const streams = await inBatches(IDLE, async () => {
    const client = new Client(origin);
    await client.call(SESSION_ROUTES.enrol, {});
    return (await client.listen()).resume();
  });
  await sleep(5000);
  if (streams.some(({ closed }) => closed)) throw new Error("The server has dropped a connection.");
  const peak = peakMegabytes(pid);
  for (const stream of streams) stream.destroy();
  return peak;
}

export async function run(): Promise<void> {
  const rows: (string | number)[][] = [
    [
      "",
      "moves heard",
      "median, ms",
      "95th percentile, ms",
      "server's CPU a move, ms",
      `${IDLE} idle connections, MB`,
    ],
    ["target", RACES * RACERS * GUESSES * (RACERS - 1), "", 100, "", 400],
  ];
  // All these players share one address.
  const settings = { env: { WORDHERD_RATE_SCALE: "100" } };
  for (const kind of KINDS) {
    const { delays, work } = await withInstance(kind, settings, moveDelays);
    const memory = await withInstance(kind, settings, idleMemory);
    rows.push([
      kind,
      delays.length,
      median(delays).toFixed(1),
      percentile(delays, 0.95).toFixed(1),
      work.toFixed(1),
      memory.toFixed(0),
    ]);
  }
  printTable(rows);
}
