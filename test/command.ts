import { spawnSync } from "node:child_process";

/** Runs the real `wordherd` command. */
export function wordherd(
  args: string | string[],
  input: string | Buffer = "",
  env: Record<string, string> = {},
) {
  const list = typeof args === "string" ? args.split(" ") : args;
  const run = spawnSync(process.execPath, ["cli/wordherd.js", ...list], {
    input,
    env: { ...process.env, ...env },
    maxBuffer: 1e8,
  });
  return { status: run.status, out: run.stdout.toString(), error: run.stderr.toString() };
}
