// `npm run check:own-site`: replays the Dockerfile on the last commit with a site.json, and plays the renamed site.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import path from "node:path";
import { CHECKOUT, inCheckout } from "../setup/checkout.js";
import { buildImage } from "./image";
import { runPlaywright } from "./playwright";
import { withServer } from "./server";
import { execute, plainEnv, scratchFolder } from "./shell";

const clone = scratchFolder();
execute(["git", "clone", "--quiet", CHECKOUT, clone], {});
cpSync(inCheckout("test/fixtures/own-site"), clone, { recursive: true });
const { command, cwd, env } = buildImage(clone, scratchFolder(), { LOCALES: "en,he" });
assert.ok(command, "The image needs a CMD.");

await withServer(
  command,
  { cwd, env: plainEnv({ ...env, PORT: "0", WORDHERD_DATA: scratchFolder() }) },
  async ({ origin }) =>
    runPlaywright(origin, ["e2e/own-site.spec.ts"], { E2E_OWN_SITE: path.join(cwd, "cli/wordherd.js") }),
);
console.log("\nA site with its own name, look, games and first day builds and plays.");
