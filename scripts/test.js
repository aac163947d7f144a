// `npm test`: sets up whatever is missing, then runs Jest, and Playwright on the production build.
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
  /** @type {import("node:child_process").SpawnOptions} */
  const options = { stdio: "inherit", env: { ...process.env, NODE_ENV: "test" } };

  await ensurePackages();
  await ensureCommand();
  if (!(await run(process.execPath, JEST, options))) throw new SetupError("The unit tests failed.");

  await ensureChromium();
  if (!process.env.E2E_URL) await ensureSite();
  if (!(await run(process.execPath, PLAYWRIGHT, options)))
    throw new SetupError("The end-to-end tests failed.");
}

await test().catch(fail);
