// `npm run check:hosting`: two real builds of the last commit, with two languages under a base path. The first
// passes the end-to-end tests behind nginx; then the second replaces it under a player who is mid-game.
import { appendFileSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { CHECKOUT } from "../setup/checkout.js";
import { startNginx } from "./nginx";
import { checkRelease, NEW_TITLE } from "./release";
import { execute, plainEnv, scratchFolder } from "./shell";

const SETTINGS = { BASE_PATH: "/words", LOCALES: "en,he", SITE_URL: "https://example.org" };
const scratch = scratchFolder();
const [clone, served] = [path.join(scratch, "clone"), path.join(scratch, "served")];

function edit(file: string, from: string, to: string): void {
  const text = readFileSync(path.join(clone, file), "utf8");
  if (!text.includes(from)) throw new Error(`${file} no longer has ${from}.`);
  writeFileSync(path.join(clone, file), text.replace(from, to));
}

function release(): void {
  execute(["npm", "run", "build"], { cwd: clone, env: plainEnv(SETTINGS) });
  renameSync(path.join(clone, "out"), served);
}

execute(["git", "clone", "--quiet", CHECKOUT, clone], { cwd: scratch });
release();
const nginx = await startNginx(served);
execute(["npx", "playwright", "test", ...process.argv.slice(2)], {
  cwd: CHECKOUT,
  env: plainEnv({ ...SETTINGS, E2E_URL: nginx.url }),
});

await checkRelease(nginx.url, () => {
  // A new string, a new script that loads on demand, and a new word list.
  edit("locales/en/ui.json", '"How to play"', `"${NEW_TITLE}"`);
  edit("components/result/answers.tsx", '"noreferrer"', '"noreferrer noopener"');
  appendFileSync(path.join(clone, "locales/en/guesses.txt"), "zzzzz\n");
  renameSync(served, `${served}-old`);
  release();
});
nginx.stop();
console.log("\nThe export works behind nginx, and survives a new release.");
