// Starts nginx on loopback with the configuration that the docs show.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { inCheckout } from "../setup/checkout.js";
import { freePort } from "./free-port";
import { scratchFolder } from "./shell";

/** Serves an export under `/words`, in one process. Without the origin of an API, it is a plain static host. */
export async function startNginx(exported: string, api?: string): Promise<{ url: string; stop: () => void }> {
  const [folder, port] = [scratchFolder(), await freePort()];
  symlinkSync(exported, path.join(folder, "words"));
  const site = readFileSync(inCheckout("docs/nginx.conf"), "utf8")
    .replace("listen 8080", `listen 127.0.0.1:${port}`)
    .replace("root /srv/wordherd", `root ${folder}`)
    .replace(/location \/words\/api\/ \{[^}]*\}/, (block) => (api ? block.replace(/http:[^;]*/, api) : ""));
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

  const url = `http://127.0.0.1:${port}/words/`;
  for (let tries = 0; tries < 100; tries++, await sleep(100)) {
    if (await fetch(url, { method: "HEAD" }).catch(() => undefined)) return { url, stop };
  }
  throw new Error("nginx did not start.");
}
