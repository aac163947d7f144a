// Exports the site into out/, unless it is already there for these sources and settings.
import { rmSync, writeFileSync } from "node:fs";
import { CHECKOUT, inCheckout } from "../setup/checkout.js";
import { SetupError } from "../setup/failure.js";
import { doOnce } from "../setup/lock.js";
import { ensurePackages } from "../setup/packages.js";
import { readRecord } from "../setup/record.js";
import { run } from "../setup/run.js";
import { compress } from "./compress.js";
import { fingerprint, SHARED_SOURCES } from "./fingerprint.js";
import { addServiceWorker } from "./offline.js";
import { addPolicies } from "./policy.js";
import { prune } from "./prune.js";

const SOURCES = ["app", "locales", "public", "next.config.js", "postcss.config.js", ...SHARED_SOURCES];
const SETTINGS = ["SITE_URL", "BASE_PATH", "LOCALES"];
const OUT = inCheckout("out");
/** Written last, so it vouches for a whole build. `wordherd serve` reads the base path from it. */
const RECORD = inCheckout("out", ".build.json");

/**
 * @param {string} release
 * @returns {Promise<void>}
 */
async function exportSite(release) {
  const next = inCheckout("node_modules", "next", "dist", "bin", "next");
  /** @type {NodeJS.ProcessEnv} */
  const env = {
    ...process.env,
    NODE_ENV: "production",
    NEXT_TELEMETRY_DISABLED: "1",
    WORDHERD_RELEASE: release,
  };
  if (!(await run(process.execPath, [next, "build"], { env })))
    throw new SetupError("The site could not be built: see the errors above.");
}

/** @returns {Promise<void>} */
export function ensureSite() {
  const settings = SETTINGS.map((name) => process.env[name] ?? "");
  const current = fingerprint(CHECKOUT, SOURCES, settings);
  const isBuilt = () => readRecord(RECORD).fingerprint === current;
  return doOnce("site", isBuilt, async () => {
    await ensurePackages();
    console.error("Building the site…");
    rmSync(RECORD, { force: true });
    const release = current.slice(0, 12);
    await exportSite(release);
    prune(OUT);
    // Taken from the build, since next.config.js decides how BASE_PATH is read.
    const { basePath } = readRecord(inCheckout(".next", "routes-manifest.json"));
    addPolicies(OUT);
    await addServiceWorker(OUT, release);
    await compress(OUT);
    writeFileSync(RECORD, JSON.stringify({ fingerprint: current, basePath }));
  });
}
