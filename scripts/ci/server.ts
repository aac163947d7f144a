// Starts a command that serves the site, runs a check against it, and asserts that SIGTERM stops it.
import assert from "node:assert/strict";
import { spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import type { Command } from "./shell";

export const ON_A_FREE_PORT = ["--host", "127.0.0.1", "--port", "0"];
/** Serves the checkout that it is run in. */
export const SERVE: Command = ["node", "cli/wordherd.js", "serve", ...ON_A_FREE_PORT];

/** How long `docker stop` waits before it kills. */
const STOP_GRACE_MS = 10_000;

async function readAddress(output: Readable): Promise<URL> {
  for await (const line of createInterface(output)) {
    const [address] = /http:\/\/\S+/.exec(line) ?? [];
    if (address) return new URL(address);
  }
  throw new Error("The server ended without printing its address.");
}

/** Returns the exit code of the process that was sent SIGTERM: null if it had no handler of its own. */
export async function withServer(
  [program, ...args]: Command,
  options: SpawnOptions,
  check: (address: URL) => Promise<void>,
): Promise<number | null> {
  // In a process group of its own, so that a failed check can end all that it started.
  const child = spawn(program, args, { ...options, detached: true, stdio: ["ignore", "pipe", "inherit"] });
  await once(child, "spawn");
  try {
    const address = await readAddress(child.stdout);
    child.stdout.resume();
    await check(address);

    // Browsers open connections ahead of need, and a plain `server.close()` would wait for them.
    const idle = connect(Number(address.port), address.hostname).on("error", () => {});
    await once(idle, "connect");
    child.kill("SIGTERM");
    // "close" waits for every process that holds the output, so also for one that was left behind.
    await once(child, "close", { signal: AbortSignal.timeout(STOP_GRACE_MS) }).catch(() =>
      assert.fail("The server did not stop on SIGTERM."),
    );
    return child.exitCode;
  } catch (error) {
    if (child.pid && !child.stdout.closed) process.kill(-child.pid, "SIGKILL");
    throw error;
  }
}
