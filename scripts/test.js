// `npm test`: sets up whatever is missing, runs Jest while the site builds, and then Playwright on that build.
import { ensureCommand } from "./build/command.js";
import { ensureSite } from "./build/site.js";
import { inCheckout } from "./setup/checkout.js";
import { ensureChromium } from "./setup/chromium.js";
import { fail, SetupError } from "./setup/failure.js";
import { ensurePackages } from "./setup/packages.js";
import { run } from "./setup/run.js";

const JEST = ["--experimental-vm-modules", "--no-warnings", inCheckout("node_modules/jest/bin/jest.js")];
const PLAYWRIGHT = [inCheckout("node_modules/@playwright/test/cli.js"), "test"];

/** @returns {Promise<void>} */
async function test() {
  if (process.argv.length > 2)
    throw new SetupError("To run some of the tests, use `npm run jest -- NAME` or `npm run e2e -- NAME`.");
  process.env.WORDHERD_STOCK_SITE = "1";
  /** @type {import("node:child_process").SpawnOptions} */
  const options = { stdio: "inherit", env: { ...process.env, NODE_ENV: "test" } };

  await ensurePackages();
  await ensureCommand();
  // Both are awaited, so that a failure of one does not leave the other running.
  const [unit, site] = await Promise.allSettled([
    run(process.execPath, JEST, options),
    process.env.E2E_URL ? undefined : ensureSite(),
  ]);
  if (unit.status === "rejected" || !unit.value) throw new SetupError("The unit tests failed.");
  if (site.status === "rejected") throw site.reason;

  await ensureChromium();
  if (!(await run(process.execPath, PLAYWRIGHT, options)))
    throw new SetupError("The end-to-end tests failed.");
}

await test().catch(fail);
