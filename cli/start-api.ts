// The API of `wordherd serve`, from the settings in its environment.
import { InputError } from "@/catalog/input-error";
import { createService, type Service } from "@/server/service";
import type { Site } from "@/server/site";
import { openDatabase } from "./database";

const SWEEP_MS = 10 * 60 * 1000;

function countIn(variable: string, usual: number): number {
  const text = process.env[variable] || String(usual);
  if (/^\d{1,6}$/.test(text) && Number(text) >= usual) return Number(text);
  throw new InputError(`${variable} must be a whole number from ${usual} up, not "${text}".`);
}

export async function startApi(
  { basePath }: Site,
  dataOption?: string,
): Promise<(Service & { close: () => Promise<void> }) | undefined> {
  const [proxies, rateScale] = [countIn("WORDHERD_PROXIES", 0), countIn("WORDHERD_RATE_SCALE", 1)];
  const database = await openDatabase(dataOption);
  const service = createService(database, { basePath, proxies, rateScale, clock: Date.now });
  setInterval(() => service.sweep().catch(() => {}), SWEEP_MS).unref();
  return { ...service, close: database.close };
}
