// Exports the site into out/, unless it is already there for these sources and settings.
import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { CHECKOUT, inCheckout } from "../setup/checkout.js";
import { SetupError } from "../setup/failure.js";
import { doOnce } from "../setup/lock.js";
import { ensurePackages } from "../setup/packages.js";
import { readRecord } from "../setup/record.js";
import { run } from "../setup/run.js";
import { addCompileHints } from "./compile-hint.js";
import { compress } from "./compress.js";
import { fingerprint, SHARED_SOURCES } from "./fingerprint.js";
import { addServiceWorker } from "./offline.js";
import { readOwnSite } from "./own-site.js";
import { drawPictures } from "./pictures.js";
import { prune } from "./prune.js";
import { buildSettings } from "./settings.js";
import { addSitemap } from "./sitemap.js";

const SOURCES = [
  "app",
  "browser",
  "components",
  "locales",
  "public",
  "next.config.js",
  "postcss.config.js",
  ...SHARED_SOURCES,
];
const OUT = inCheckout("out");
/** Written last, so it exists only after a complete build. `wordherd serve` reads the base path from it. */
const RECORD = inCheckout("out", ".build.json");

/**
 * @param {string} release
 * @param {Record<string, string>} settings
 * @returns {Promise<void>}
 */
async function exportSite(release, settings) {
  const next = inCheckout("node_modules", "next", "dist", "bin", "next");
  /** @type {NodeJS.ProcessEnv} */
  const env = {
    ...process.env,
    ...settings,
    NODE_ENV: "production",
    NEXT_TELEMETRY_DISABLED: "1",
    WORDHERD_RELEASE: release,
  };
  if (!(await run(process.execPath, [next, "build"], { env })))
    throw new SetupError("The site could not be built: see the errors above.");
}

/**
 * @param {{ keepSettings?: boolean } | void} options With `keepSettings`, a setting that is not given stays as last built.
 * @returns {Promise<void>}
 */
export async function ensureSite(options) {
  const own = await readOwnSite();
  const settings = buildSettings(process.env, options?.keepSettings ? readRecord(RECORD) : {});
  if (settings.SITE_URL && !(/^https?:\/\//.test(settings.SITE_URL) && URL.canParse(settings.SITE_URL)))
    throw new SetupError(
      `SITE_URL must be an address such as https://example.org, not "${settings.SITE_URL}".`,
    );
  const current = fingerprint(
    CHECKOUT,
    own?.logo ? [...SOURCES, path.relative(CHECKOUT, own.logo)] : SOURCES,
    Object.values(settings),
  );
  const isBuilt = () => readRecord(RECORD).fingerprint === current;
  return doOnce("site", isBuilt, async () => {
    await ensurePackages();
    const hasOwnLook = own && (own.name ?? own.logo ?? own.colors.light);
    const pictures = hasOwnLook ? await drawPictures(own.logo, own.light) : [];
    console.error("Building the site…");
    rmSync(RECORD, { force: true });
    const release = current.slice(0, 12);
    await exportSite(release, settings);
    prune(OUT);
    addCompileHints(OUT);
    for (const [name, picture] of pictures) writeFileSync(path.join(OUT, name), picture);
    // Taken from the build, since constants.js decides how BASE_PATH is read.
    const { basePath } = readRecord(inCheckout(".next", "routes-manifest.json"));
    // Imported late: it needs packages, and this file is loaded before any is installed.
    const { finishPages } = await import("./pages/finish.js");
    const pages = finishPages(OUT, String(basePath));
    await addServiceWorker(OUT, pages, release);
    addSitemap(OUT, pages, settings.SITE_URL, String(basePath));
    await compress(OUT);
    writeFileSync(RECORD, JSON.stringify({ fingerprint: current, basePath, settings }));
  });
}
