// Bundles the `wordherd` command into dist/, in a way that does not disturb a command that is running from it.
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { CHECKOUT, inCheckout } from "../setup/checkout.js";
import { SetupError } from "../setup/failure.js";
import { doOnce } from "../setup/lock.js";
import { ensurePackages } from "../setup/packages.js";
import { readRecord } from "../setup/record.js";
import { fingerprint, SHARED_SOURCES } from "./fingerprint.js";
import { identityOf, readOwnSite } from "./own-site.js";

const DIST = inCheckout("dist");
const RECORD = ".build.json";

/** @returns {Promise<import("esbuild").OutputFile[]>} */
async function bundle() {
  const { build } = await import("esbuild");
  const result = await build({
    absWorkingDir: CHECKOUT,
    entryPoints: { main: "cli/main.ts", "sqlite-worker": "server/db/sqlite-worker.js" },
    outdir: DIST,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    packages: "external",
    define: { "process.env.WORDHERD_SITE": JSON.stringify(identityOf(await readOwnSite())) },
    logLevel: "error",
    write: false,
  }).catch(() => {
    throw new SetupError("The command could not be built: see the errors above.");
  });
  return result.outputFiles;
}

/** @returns {{ fingerprint?: string, files?: string[] }} */
function lastBuild() {
  return readRecord(path.join(DIST, RECORD));
}

/** @returns {Promise<void>} */
export function ensureCommand() {
  const current = fingerprint(CHECKOUT, ["cli", "server", ...SHARED_SOURCES]);
  const isBuilt = () => {
    const { fingerprint: built, files = [] } = lastBuild();
    return built === current && files.every((name) => existsSync(path.join(DIST, name)));
  };
  return doOnce("command", isBuilt, async () => {
    await ensurePackages();
    const outputs = await bundle();
    mkdirSync(DIST, { recursive: true });
    // Each file is written atomically, and the entry file after the chunks that it imports.
    const isEntry = (/** @type {{ path: string }} */ file) => Number(path.basename(file.path) === "main.js");
    for (const output of outputs.sort((a, b) => isEntry(a) - isEntry(b))) {
      writeFileSync(`${output.path}.part`, output.contents);
      renameSync(`${output.path}.part`, output.path);
    }
    // The last build's chunks stay, as a running command may still import one.
    const files = outputs.map((output) => path.basename(output.path));
    const kept = new Set([RECORD, ...files, ...(lastBuild().files ?? [])]);
    for (const name of readdirSync(DIST))
      if (!kept.has(name)) rmSync(path.join(DIST, name), { recursive: true });
    writeFileSync(path.join(DIST, RECORD), JSON.stringify({ fingerprint: current, files }));
  });
}
