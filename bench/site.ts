import { spawn } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { scratchFolder } from "@/scripts/ci/shell";
import { findChromium } from "@/scripts/setup/chromium.js";

export type Server = { url: string; pid: number; stop: () => void };

export const BROWSER = { executablePath: findChromium() };
/** Chromium does not start as root with its sandbox. Playwright passes this by itself. */
export const ROOT_FLAGS = process.getuid?.() === 0 ? ["--no-sandbox"] : [];

/** The languages of this checkout's build. */
export function builtLocales(): string[] {
  return readdirSync("out").filter((name) => existsSync(`out/${name}/settings.json`));
}

/** Starts `wordherd serve` on a free loopback port, over this checkout's build or over `root`/out. */
export function startSite(root = process.env.WORDHERD_ROOT): Promise<Server> {
  const args = ["cli/wordherd.js", "serve", "--host", "127.0.0.1", "--port", "0"];
  // Never the database of whoever runs the benchmark: a server migrates and sweeps the one that it is given.
  const data = { WORDHERD_DATA: scratchFolder(), DATABASE_URL: "" };
  const child = spawn(process.execPath, args, {
    env: { ...process.env, ...data, WORDHERD_ROOT: root },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const stop = (): void => void child.kill();
  process.once("exit", stop);
  return new Promise((resolve, reject) => {
    child.once("exit", () => reject(new Error("The server did not start.")));
    child.stdout.on("data", (data: Buffer) => {
      const url = /http:\S+/.exec(String(data))?.[0];
      if (url) resolve({ url, pid: child.pid ?? 0, stop });
    });
  });
}
