import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { startListening } from "@/server/address";
import { scratchFolder } from "@/test/scratch-folder";

const SERVE = ["cli/wordherd.js", "serve", "--host", "127.0.0.1"];

const root = scratchFolder();
mkdirSync(path.join(root, "out"));
writeFileSync(path.join(root, "out", "index.html"), "home");
writeFileSync(path.join(root, "out", ".build.json"), JSON.stringify({ basePath: "/words" }));

const env = { ...process.env, WORDHERD_ROOT: root, PORT: "0" };

/** The one line with which the command refuses to start. */
function refusal(args: string[], settings: Record<string, string> = {}): string {
  const options = { env: { ...env, ...settings }, encoding: "utf8", timeout: 60_000 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [...SERVE, ...args], options);
  expect(status).toBeGreaterThan(0);
  expect(stdout).toBe("");
  expect(stderr.trim().split("\n")).toHaveLength(1);
  return stderr;
}

// Windows has no signals to send: there, `kill` ends a process outright.
const testWithSignals = process.platform === "win32" ? test.skip : test;

testWithSignals.each(["SIGTERM", "SIGINT"] as const)(
  "serves at the address that it prints, and ends on %s though a connection is open",
  async (signal) => {
    const server = spawn(process.execPath, SERVE, { env });
    try {
      const [line] = (await once(server.stdout, "data")) as [Buffer];
      const address = new URL(/http\S+/.exec(String(line))?.[0] ?? "");
      const idle = connect(Number(address.port), address.hostname).on("error", () => {});
      await once(idle, "connect");
      expect(address.pathname).toBe("/words");
      expect(await (await fetch(address)).text()).toBe("home");

      server.kill(signal);
      expect(await once(server, "exit")).toEqual([0, null]);
    } finally {
      server.kill("SIGKILL");
    }
  },
);

test.each(["abc", "", "-1", "80.5", "65536"])("refuses the port %j", (port) => {
  expect(refusal([`--port=${port}`])).toContain(`from 0 to 65535, not "${port}"`);
});

test("says that a port is busy, whether it comes from --port or from PORT", async () => {
  const other = createServer();
  const { port } = new URL(await startListening(other, 0, "127.0.0.1"));
  try {
    expect(refusal(["--port", port])).toContain(`Port ${port} is in use`);
    expect(refusal([], { PORT: port })).toContain(`Port ${port} is in use`);
  } finally {
    other.close();
  }
});

test("says when there is no site", () => {
  expect(refusal([], { WORDHERD_ROOT: path.join(root, "out") })).toContain("There is no built site");
});
