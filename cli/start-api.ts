// The API of `wordherd serve`, from its options and its environment.
import { existsSync, mkdtempSync, rmdirSync } from "node:fs";
import path from "node:path";
import { InputError } from "@/catalog/input-error";
import { createLog, logRequest } from "@/server/log";
import { createService, type Service } from "@/server/service";
import type { Site } from "@/server/site";
import { dataFolder, openDatabase } from "./database";
import { printable } from "./printable";

const SWEEP_MS = 10 * 60 * 1000;

export type ApiOptions = { data?: string; metrics?: boolean };

function countIn(variable: string, least: number): number {
  const text = process.env[variable] || String(least);
  if (/^\d{1,6}$/.test(text) && Number(text) >= least) return Number(text);
  throw new InputError(`${variable} must be a whole number from ${least} up, not "${text}".`);
}

/** Tried in the nearest folder that exists, since ours is made only at the first write. */
function whyNotWritable(folder: string): string | undefined {
  if (!existsSync(folder)) return whyNotWritable(path.dirname(folder));
  try {
    rmdirSync(mkdtempSync(path.join(folder, ".wordherd-")));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // A full disk passes: the API answers 503 until there is room.
    if (code !== "ENOSPC" && code !== "EDQUOT") return code;
  }
}

/** Gives nothing if there is nowhere to keep data. */
export async function startApi(
  { basePath }: Site,
  options: ApiOptions,
): Promise<(Service & { close: () => Promise<void> }) | undefined> {
  const [proxies, rateScale] = [countIn("WORDHERD_PROXIES", 0), countIn("WORDHERD_RATE_SCALE", 1)];
  const log = createLog(process.env.WORDHERD_LOG || "info");
  const folder = dataFolder(options.data);
  const reason = !process.env.DATABASE_URL && whyNotWritable(folder);
  if (reason) {
    const line = `${folder} cannot be written (${reason}), so sync, groups and races are off. Choose another with --data.`;
    return void console.error(`wordherd: ${printable(line)}`);
  }

  const wantsMetrics = options.metrics || countIn("WORDHERD_METRICS", 0) > 0;
  const metrics = wantsMetrics ? (await import("@/server/metrics")).createMetrics() : undefined;
  const database = await openDatabase(options.data);
  const service = createService(database, {
    basePath,
    proxies,
    rateScale,
    isClosed: countIn("WORDHERD_CLOSED", 0) > 0,
    clock: Date.now,
    observe(served) {
      logRequest(log, served);
      metrics?.observe(served);
    },
  });
  if (metrics) service.app.get("/metrics", () => metrics.respond(service.countStreams()));

  // Also at the start, which so migrates a database that exists before a player has to wait for that.
  let sweeping: Promise<void>;
  const sweep = (): void => {
    sweeping = service
      .sweep()
      .catch((error: unknown) => log.error({ error }, "the database could not be swept"));
  };
  sweep();
  setInterval(sweep, SWEEP_MS).unref();
  return { ...service, close: () => sweeping.then(database.close) };
}
