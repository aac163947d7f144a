import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { NO_PUSH_SERVICE } from "./push-service";
import { Visitor } from "./visitor";

/** A package with the real languages and a site of one page, so that no build is needed. */
function bareRoot() {
  const root = mkdtempSync(path.join(tmpdir(), "wordherd-"));
  mkdirSync(path.join(root, "out"));
  writeFileSync(path.join(root, "out/.build.json"), JSON.stringify({ basePath: "" }));
  writeFileSync(path.join(root, "out/index.html"), "<h1>Play</h1>");
  symlinkSync(path.resolve("locales"), path.join(root, "locales"));
  return root;
}

/** The real `wordherd serve` as a process. `env` should name a scratch database. */
export async function startInstance(env: Record<string, string>, args: string[] = []) {
  const root = bareRoot();
  const command = ["cli/wordherd.js", "serve", "--host", "127.0.0.1", "--port", "0", ...args];
  const child = spawn(process.execPath, command, {
    env: { ...process.env, WORDHERD_ROOT: root, WORDHERD_PUSH_SERVICES: NO_PUSH_SERVICE, ...env },
  });
  const kill = () => void child.kill("SIGKILL");
  process.once("exit", kill);
  const closed = once(child, "close").then(() => {
    process.off("exit", kill);
    rmSync(root, { recursive: true });
  });
  let output = "";
  const origin = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (data) => {
        output = (output + data).slice(-100_000);
        const [, address] = /^Wordherd is at (\S+)/m.exec(String(data)) ?? [];
        if (address) resolve(address);
      });
    void closed.then(() => reject(new Error(`The server did not start: ${output}`)));
  });
  return {
    origin,
    pid: child.pid ?? 0,
    output: () => output,
    visitor: () => new Visitor(() => origin),
    stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      return closed;
    },
  };
}
