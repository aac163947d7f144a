// `npm run check:image`: replays the Dockerfile where there is no Docker engine, and plays a game on the result.
import assert from "node:assert/strict";
import { chmodSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";
import { CHECKOUT } from "../setup/checkout.js";
import { buildImage } from "./image";
import { SYNC_TEST, runPlaywright } from "./playwright";
import { withServer } from "./server";
import { execute, plainEnv, scratchFolder } from "./shell";

const SITE_URL = "https://words.example.org";
const NOBODY = 65534;

const folder = scratchFolder();
const image = buildImage(CHECKOUT, folder, { SITE_URL, LOCALES: "en,he" });
const { command, healthCheck } = image;
assert.ok(command && healthCheck, "The image needs a CMD and a HEALTHCHECK.");
assert.doesNotMatch(image.user ?? "root", /^(root|0)(:|$)/, "The image must not run as root.");
assert.equal(image.port, image.env.PORT, "The image must expose the port that it listens on.");
assert.equal(image.volume, image.env.WORDHERD_DATA, "The data must be on the image's volume.");
const data = path.join(image.root, image.volume ?? "");

// As in a container, the earlier stages are gone, and the server may read its files but not write them.
for (const stage of readdirSync(folder))
  if (stage !== path.basename(image.root)) rmSync(path.join(folder, stage), { recursive: true });
chmodSync(folder, 0o755);
const inContainer = (PORT: string): { cwd: string; env: NodeJS.ProcessEnv; uid?: number; gid?: number } => ({
  cwd: image.cwd,
  env: plainEnv({ ...image.env, PORT, WORDHERD_DATA: data }),
  ...(process.getuid?.() === 0 && { uid: NOBODY, gid: NOBODY }),
});

let port = "0";
const exitCode = await withServer(command, inContainer(port), async (address) => {
  port = address.port;
  execute(healthCheck, inContainer(port));

  const page = await (await fetch(new URL("/en", address))).text();
  assert.ok(page.includes(`${SITE_URL}/he`), "SITE_URL did not reach the build.");
  assert.equal((await fetch(new URL("/es", address))).status, 404, "LOCALES did not reach the build.");

  runPlaywright(address.origin, ["e2e/daily.spec.ts", "--grep", "wins .* en"]);
  runPlaywright(address.origin, SYNC_TEST);
  assert.ok(readdirSync(data).includes("wordherd.db"), "The sync is not on the volume.");
});
assert.equal(exitCode, 0, "The server must handle SIGTERM itself: PID 1 gets no default action.");
assert.throws(() => execute(healthCheck, inContainer(port)), "The health check passes with no server.");
console.log("\nThe image builds, is healthy, plays, syncs and stops.");
