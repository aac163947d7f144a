// `npm run with-postgres -- COMMAND`: runs a command with TEST_DATABASE_URL set to a throwaway PostgreSQL of Debian's.
import { execFileSync } from "node:child_process";
import { chownSync, existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { freePort } from "./free-port";
import { execute, scratchFolder } from "./shell";

const VERSIONS = "/usr/lib/postgresql";
const [program, ...args] = process.argv.slice(2);
const version =
  existsSync(VERSIONS) &&
  readdirSync(VERSIONS).findLast((name) => existsSync(`${VERSIONS}/${name}/bin/initdb`));
if (!version) throw new Error("This needs PostgreSQL: apt-get install postgresql");
if (!program) throw new Error("Name the command to run.");

// PostgreSQL refuses to run as root.
const idOf = (flag: string): number => Number(execFileSync("id", [flag, "postgres"]));
const owner = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : undefined;
const [folder, port] = [scratchFolder(), await freePort()];
if (owner) chownSync(folder, owner.uid, owner.gid);

function postgres(tool: string, ...options: string[]): void {
  const command = [path.join(VERSIONS, String(version), "bin", tool), "--pgdata=data", ...options] as const;
  execute(command, { cwd: folder, ...owner, stdio: ["ignore", "ignore", "inherit"] });
}

postgres("initdb", "--auth=trust", "--username=postgres", "--encoding=UTF8", "--locale=C.UTF-8");
// It also accepts TLS, with a self-signed certificate, as many hosted databases have.
const certificate =
  "-x509 -newkey rsa:2048 -nodes -subj /CN=database -keyout data/server.key -out data/server.crt";
execute(["openssl", "req", ...certificate.split(" ")], { cwd: folder, ...owner, stdio: "ignore" });
postgres("pg_ctl", "start", "--log=log", `--options=-h 127.0.0.1 -p ${port} -k ${folder} -l`);
try {
  execute([program, ...args], {
    env: { ...process.env, TEST_DATABASE_URL: `postgres://postgres@127.0.0.1:${port}/postgres` },
  });
} finally {
  postgres("pg_ctl", "stop", "--mode=immediate");
}
