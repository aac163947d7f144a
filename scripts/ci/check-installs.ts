// `npm run check:installs`: gets the last commit running in each way that the docs offer, outside the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { CHECKOUT } from "../setup/checkout.js";
import { SYNC_TEST, runPlaywright } from "./playwright";
import { ON_A_FREE_PORT, withServer } from "./server";
import { execute, plainEnv, scratchFolder } from "./shell";

/** The site is built several times, so `LOCALES` is let through for a quicker run. */
const languages: Record<string, string> = process.env.LOCALES ? { LOCALES: process.env.LOCALES } : {};
const env = plainEnv(languages);
const scratch = scratchFolder();

function newFolder(name: string): string {
  mkdirSync(path.join(scratch, name));
  return path.join(scratch, name);
}

async function checkSite(address: URL): Promise<void> {
  const response = await fetch(new URL("/en", address), { redirect: "error" });
  assert.equal(response.status, 200);
  const page = await response.text();
  assert.match(page, /<html[^>]* lang="en"/);
  const [script] = /\/_next\/static\/[^"]+\.js/.exec(page) ?? [];
  assert.ok(script, "The page loads no script.");
  assert.equal((await fetch(new URL(script, address), { method: "HEAD" })).status, 200);
}

async function checkCommand(wordherd: string): Promise<void> {
  const options = { cwd: scratchFolder(), env: plainEnv() };
  const score = execFileSync(wordherd, ["score"], { ...options, input: "beget\tgeese\n", encoding: "utf8" });
  assert.equal(score, "1\t2\tcbc--\n");
  const exitCode = await withServer([wordherd, "serve", ...ON_A_FREE_PORT], options, async (address) => {
    await checkSite(address);
    runPlaywright(address.origin, SYNC_TEST);
  });
  assert.equal(exitCode, 0);
  assert.ok(
    existsSync(path.join(options.cwd, "wordherd-data", "wordherd.db")),
    "The sync is not on the disk.",
  );
}

async function checkInstalls(name: string, source: string): Promise<void> {
  console.log(`\n== A global install from ${name}`);
  const prefix = newFolder(`${name}-global`);
  execute(["npm", "install", "--global", "--prefix", prefix, source], { cwd: scratch, env });
  await checkCommand(path.join(prefix, "bin", "wordherd"));

  console.log(`\n== A project's dependency from ${name}`);
  const project = newFolder(`${name}-project`);
  writeFileSync(path.join(project, "package.json"), "{}");
  execute(["npm", "install", source], { cwd: project, env });
  assert.ok(!existsSync(path.join(project, "node_modules", "next")), "Running must not need Next.js.");
  await checkCommand(path.join(project, "node_modules", ".bin", "wordherd"));
}

console.log("== npm start, alone, in a fresh clone");
const clone = newFolder("clone");
execute(["git", "clone", "--quiet", CHECKOUT, clone], { cwd: scratch });
const production = { cwd: clone, env: plainEnv({ ...languages, NODE_ENV: "production" }) };
await withServer(["npm", "start", "--", ...ON_A_FREE_PORT], production, checkSite);

const packed = newFolder("packed");
execute(["npm", "pack", "--loglevel=warn", "--pack-destination", packed], { cwd: clone, env });
await checkInstalls("tarball", path.join(packed, ...readdirSync(packed)));
await checkInstalls("git", `git+${pathToFileURL(clone).href}`);
console.log("\nEvery way of installing works.");
