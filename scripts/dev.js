// `npm run dev`: Next.js's development server, with the API and the board's script behind it. See docs/development.md.
import { readConstants } from "./build/constants.js";
import { inCheckout } from "./setup/checkout.js";
import { fail } from "./setup/failure.js";
import { ensurePackages } from "./setup/packages.js";
import { stopWithParent } from "./setup/parent.js";
import { run } from "./setup/run.js";

/** @returns {Promise<boolean>} Whether Next.js ended without an error. */
async function develop() {
  await ensurePackages();
  // Imported late: they need packages.
  const { serveApi } = await import("./dev/api.js");
  const { servePageFiles } = await import("./dev/page-files.js");

  const constants = await readConstants();
  /** @type {NodeJS.ProcessEnv} */
  const env = {
    ...process.env,
    NODE_ENV: "development",
    NEXT_TELEMETRY_DISABLED: "1",
    WORDHERD_DEV_API: await serveApi(constants),
    WORDHERD_DEV_FILES: await servePageFiles(constants),
  };
  const next = inCheckout("node_modules", "next", "dist", "bin", "next");
  return run(process.execPath, [next, "dev", ...process.argv.slice(2)], { env, stdio: "inherit" });
}

stopWithParent();
// The API's process and esbuild's end with this one.
process.exit((await develop().catch(fail)) ? 0 : 1);
