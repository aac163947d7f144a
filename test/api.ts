import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { startListening } from "@/server/address";
import { createHttpServer } from "@/server/http";
import { createService, type ServiceSettings } from "@/server/service";
import { scratchDatabase, type Scratch } from "./database";
import { NO_PUSH_SERVICE } from "./push-service";
import { Visitor } from "./visitor";

/** The API in this process, over an empty database. Its clock stands still until `now` is set. */
export async function startApi(settings: Partial<ServiceSettings> = {}, given?: Scratch) {
  const scratch = given ?? (await scratchDatabase());
  async function boot() {
    const database = scratch.open();
    const isListening = new Promise<void>((resolve) => {
      const { listen } = database;
      database.listen = (listener) => {
        listen({ ...listener, onReconnect: () => (listener.onReconnect(), resolve()) });
        if (!scratch.env.DATABASE_URL) resolve();
      };
    });
    const service = createService(database, {
      basePath: "",
      proxies: 0,
      rateScale: 1,
      pushServices: [NO_PUSH_SERVICE],
      clock: () => api.now,
      ...settings,
    });
    const server = createHttpServer(service.app);
    // A test that blocks this process would otherwise find its connection closing just as it is used again.
    server.keepAliveTimeout = 0;
    const origin = await startListening(server, 0, "127.0.0.1");
    await isListening;
    async function stop() {
      service.closeStreams();
      server.close().closeAllConnections();
      await once(server, "close");
      await database.scrub();
      await database.close();
    }
    return { database, service, origin, stop };
  }
  let running = await boot();
  const api = {
    now: Date.parse("2026-12-25T12:00:00Z"),
    scratch,
    get db() {
      return running.database.db;
    },
    get origin() {
      return running.origin;
    },
    visitor: () => new Visitor(() => running.origin + (settings.basePath ?? "")),
    countStreams: () => running.service.countStreams(),
    remind: () => running.service.remind(),
    sweep: () => running.service.sweep(),
    /** `meanwhile` runs while the server is down. */
    async restart(meanwhile?: () => unknown) {
      await running.stop();
      await meanwhile?.();
      running = await boot();
    },
    async stop() {
      await running.stop();
      await scratch.remove();
    },
  };
  return api;
}

/** `/readyz` also says no when the machine is merely slow. If it never says yes, the test times out. */
export async function untilReady(origin: string) {
  while (!(await fetch(`${origin}/readyz`)).ok) await sleep(20);
}

export type TestApi = Awaited<ReturnType<typeof startApi>>;
