// Starts nginx on loopback with the configurations that the docs show.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { inCheckout } from "../setup/checkout.js";
import { freePort } from "./free-port";
import { scratchFolder } from "./shell";

export type Nginx = { port: number; stop: () => void };

/** Runs one `server` block, in one process, and has it listen on a free port of loopback instead of its own. */
export async function runNginx(server: string): Promise<Nginx> {
  const [folder, port] = [scratchFolder(), await freePort()];
  const site = server.replace(/listen \d+/, `listen 127.0.0.1:${port}`);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${folder};`)
    .join(" ");
  writeFileSync(
    path.join(folder, "nginx.conf"),
    `daemon off; master_process off; pid ${folder}/pid; events { worker_connections 4096; }
    http { include /etc/nginx/mime.types; access_log off; sendfile on; tcp_nopush on; keepalive_requests 1000000; ${temporary}\n${site}}`,
  );
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };
  const child = spawn("nginx", ["-e", "stderr", "-c", path.join(folder, "nginx.conf")], {
    env,
    stdio: "inherit",
  });
  await once(child, "spawn").catch(() =>
    Promise.reject(new Error("This needs nginx: apt-get install nginx-light")),
  );
  const stop = (): void => void child.kill();
  process.once("exit", stop);

  for (let tries = 0; tries < 100; tries++, await sleep(100)) {
    const socket = connect(port, "127.0.0.1");
    const isUp = await once(socket, "connect").catch(() => undefined);
    socket.destroy();
    if (isUp) return { port, stop };
  }
  throw new Error("nginx did not start.");
}

/** Serves an export under `/words`. Without the origin of an API, it is a plain static host. */
export async function startNginx(exported: string, api?: string): Promise<Nginx & { url: string }> {
  const folder = scratchFolder();
  symlinkSync(exported, path.join(folder, "words"));
  const nginx = await runNginx(
    readFileSync(inCheckout("docs/nginx.conf"), "utf8")
      .replace("root /srv/wordherd", `root ${folder}`)
      .replace(/location \/words\/api\/ \{[^}]*\}/, (block) => (api ? block.replace(/http:[^;]*/, api) : "")),
  );
  return { ...nginx, url: `http://127.0.0.1:${nginx.port}/words/` };
}
