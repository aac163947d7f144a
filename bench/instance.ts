// A server of the API on an empty database, for the benchmarks that need no site.
import { readFileSync } from "node:fs";
import { POSTGRES_URL, scratchDatabase, type Scratch } from "@/test/database";
import { startInstance } from "@/test/instance";

export type Kind = "sqlite" | "postgres";
export type Instance = Awaited<ReturnType<typeof startInstance>>;

/** PostgreSQL is measured too if TEST_DATABASE_URL names one. */
export const KINDS: readonly Kind[] = POSTGRES_URL ? ["sqlite", "postgres"] : ["sqlite"];

export async function withInstance<Result>(
  kind: Kind,
  { env, args }: { env?: Record<string, string>; args?: string[] },
  work: (instance: Instance, scratch: Scratch) => Promise<Result>,
): Promise<Result> {
  const scratch = await scratchDatabase(kind);
  const instance = await startInstance({ ...scratch.env, ...env }, args);
  try {
    return await work(instance, scratch);
  } finally {
    await instance.stop();
    await scratch.remove();
  }
}

export function peakMegabytes(pid: number): number {
  return Math.round(Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024);
}
