// The API of `wordherd serve`, from its options and its environment.
import { InputError } from "@/catalog/input-error";
import { REMIND_MS } from "@/lib/reminder/schedule";
import type { Database } from "@/server/db/database";
import { loadLibsql } from "@/server/db/sqlite-thread";
import { createLog, logRequest } from "@/server/log";
import { readOrigin } from "@/server/reminders/push-services";
import { createService, type Service } from "@/server/service";
import type { ExportedSite } from "@/server/site";
import { dataFolder, openServerDatabase } from "./database";
import { printable } from "./printable";

const SWEEP_MS = 10 * 60 * 1000;

export type ApiOptions = { data?: string; metrics?: boolean };

function countIn(variable: string, least: number): number {
  const text = process.env[variable] || String(least);
  if (/^\d{1,6}$/.test(text) && Number(text) >= least) return Number(text);
  throw new InputError(`${variable} must be a whole number from ${least} up, not "${text}".`);
}

function originsIn(variable: string): string[] {
  return (process.env[variable]?.match(/[^\s,]+/g) ?? []).map((text) => {
    const origin = readOrigin(text);
    if (origin) return origin;
    throw new InputError(`${variable} must list origins such as https://push.example.org, not "${text}".`);
  });
}

/** Why SQLite cannot work here, if it cannot. A full disk is temporary: the API answers 503 until there is room. */
async function obstacleTo(database: Database, folder: string): Promise<string | undefined> {
  try {
    await loadLibsql();
    await database.checkRoom();
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    if (error instanceof InputError)
      return `${message}, so sync, groups and races are off. Set DATABASE_URL to use PostgreSQL.`;
    if (!["ENOSPC", "EDQUOT", "EFBIG"].includes(code))
      return `${folder} cannot be written (${code}), so sync, groups and races are off. Choose another with --data.`;
  }
}

/** Returns undefined if there is nowhere to keep data. */
export async function startApi(
  { basePath }: Pick<ExportedSite, "basePath">,
  options: ApiOptions,
): Promise<(Service & { close: () => Promise<void> }) | undefined> {
  const [proxies, rateScale] = [countIn("WORDHERD_PROXIES", 0), countIn("WORDHERD_RATE_SCALE", 1)];
  const log = createLog(process.env.WORDHERD_LOG || "info");
  const isClosed = countIn("WORDHERD_CLOSED", 0) > 0;
  const pushServices = originsIn("WORDHERD_PUSH_SERVICES");
  const wantsMetrics = options.metrics || countIn("WORDHERD_METRICS", 0) > 0;
  const database = await openServerDatabase(options.data);
  const obstacle = !process.env.DATABASE_URL && (await obstacleTo(database, dataFolder(options.data)));
  if (obstacle) return void console.error(`wordherd: ${printable(obstacle)}`);

  const metrics = wantsMetrics ? (await import("@/server/metrics")).createMetrics() : undefined;
  const advised = new Set<string>();
  const service = createService(database, {
    basePath,
    proxies,
    rateScale,
    isClosed,
    pushServices,
    clock: Date.now,
    observePush: (service, outcome) =>
      log[outcome === "sent" ? "debug" : "info"]({ service, outcome }, "reminder"),
    advise(advice) {
      if (!advised.has(advice)) log.warn(advice);
      advised.add(advice);
    },
    observe(served) {
      logRequest(log, served);
      metrics?.observe(served);
    },
  });
  if (metrics) service.app.get("/metrics", () => metrics.respond(service.countStreams()));

  // Sweeping at startup also migrates an existing database, before a player has to wait for that.
  let sweeping: Promise<void>;
  const sweep = (): void => {
    sweeping = service
      .sweep()
      .catch((error: unknown) => log.error({ error }, "the database could not be swept"));
  };
  sweep();
  setInterval(sweep, SWEEP_MS).unref();

  const closing = new AbortController();
  let reminding: Promise<void> | undefined;
  setInterval(() => {
    reminding ??= service
      .remind(closing.signal)
      .catch((error: unknown) => log.error({ error }, "reminders could not be sent"))
      .finally(() => (reminding = undefined));
  }, REMIND_MS).unref();

  async function close(): Promise<void> {
    closing.abort();
    await Promise.all([sweeping, reminding]);
    await database
      .scrub()
      .catch((error: unknown) => log.error({ error }, "the database could not be scrubbed"));
    await database.close();
  }
  return { ...service, close };
}
