// `npm run check:hosting`: two real builds of the last commit, with two languages under a base path. The first
// passes the end-to-end tests that a host can affect behind nginx, with the API and then without, and works behind
// TLS. Then the second replaces it in the middle of a game. Arguments choose other tests: `-- e2e` runs them all.
import { appendFileSync, cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { CHECKOUT } from "../setup/checkout.js";
import { startNginx } from "./nginx";
import { runPlaywright } from "./playwright";
import { checkRelease, NEW_TITLE } from "./release";
import { SERVE, withServer } from "./server";
import { execute, plainEnv, scratchFolder } from "./shell";
import { checkTls } from "./tls";

const SETTINGS = { BASE_PATH: "/words", LOCALES: "en,he", SITE_URL: "https://example.org" };
const tests = process.argv.slice(2);
const scratch = scratchFolder();
const [clone, served] = [path.join(scratch, "clone"), path.join(scratch, "served")];

function edit(file: string, from: string, to: string): void {
  const text = readFileSync(path.join(clone, file), "utf8");
  if (!text.includes(from)) throw new Error(`${file} no longer has ${from}.`);
  writeFileSync(path.join(clone, file), text.replace(from, to));
}

function release(): void {
  execute(["npm", "run", "build"], { cwd: clone, env: plainEnv(SETTINGS) });
  cpSync(path.join(clone, "out"), served, { recursive: true });
}

execute(["git", "clone", "--quiet", CHECKOUT, clone], { cwd: scratch });
release();
await withServer(SERVE, { cwd: clone, env: plainEnv({ WORDHERD_PROXIES: "1" }) }, async (api) => {
  const proxy = await startNginx(served, api.origin);
  runPlaywright(proxy.url, tests.length > 0 ? tests : ["--grep", "@hosting|@smoke"], SETTINGS);
  await checkTls(api.origin, new URL(proxy.url).origin);
  proxy.stop();
});

const nginx = await startNginx(served);
runPlaywright(nginx.url, ["--grep", "@static"], { ...SETTINGS, E2E_STATIC: "1" });

await checkRelease(nginx.url, () => {
  // A new string, a new script that loads on demand, and a new word list.
  edit("locales/en/ui.json", '"How to play"', `"${NEW_TITLE}"`);
  edit("components/meanings/meaning-card.tsx", '"noreferrer"', '"noreferrer noopener"');
  appendFileSync(path.join(clone, "locales/en/guesses.txt"), "zzzzz\n");
  renameSync(served, `${served}-old`);
  release();
});
nginx.stop();
console.log("\nThe export works behind nginx and TLS, and survives a new release.");
