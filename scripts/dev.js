// `npm run dev`: Next.js's development server. A script, because Windows cannot set a variable inline.
import { inCheckout } from "./setup/checkout.js";
import { fail } from "./setup/failure.js";
import { ensurePackages } from "./setup/packages.js";
import { run } from "./setup/run.js";

await ensurePackages().catch(fail);
const next = inCheckout("node_modules", "next", "dist", "bin", "next");
/** @type {NodeJS.ProcessEnv} */
const env = { ...process.env, NODE_ENV: "development", NEXT_TELEMETRY_DISABLED: "1" };
const passed = await run(process.execPath, [next, "dev", ...process.argv.slice(2)], {
  env,
  stdio: "inherit",
});
process.exitCode = passed ? 0 : 1;
