// Installs the npm packages when node_modules does not hold what the lock file names.
import { CHECKOUT, inCheckout } from "./checkout.js";
import { SetupError } from "./failure.js";
import { doOnce } from "./lock.js";
import { readRecord } from "./record.js";
import { run } from "./run.js";

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

// Flags override what the environment asks for: NODE_ENV=production, or an outer `npm install -g` or
// `npm pack --dry-run`. No dependency needs an install script, and our own would call us again.
const INSTALL = [
  "install",
  "--include=dev",
  "--include=optional",
  "--global=false",
  "--location=project",
  "--dry-run=false",
  "--ignore-scripts",
  "--no-save",
  "--no-audit",
  "--no-fund",
];

/**
 * Optional packages are mostly other platforms' binaries, so they may be absent, but not outdated.
 * @param {Packages} locked
 * @param {Packages} installed
 * @returns {boolean}
 */
export function satisfies(locked, installed) {
  return Object.entries(locked).every(
    ([folder, { version, optional }]) =>
      folder === "" || (folder in installed ? installed[folder]?.version === version : optional),
  );
}

/** @returns {boolean} */
function isInstalled() {
  const locked = /** @type {Packages | undefined} */ (readRecord(inCheckout("package-lock.json")).packages);
  // npm writes this file last, so an interrupted install does not pass.
  const installed = /** @type {Packages | undefined} */ (
    readRecord(inCheckout("node_modules", ".package-lock.json")).packages
  );
  return installed !== undefined && satisfies(locked ?? {}, installed);
}

/** @returns {Promise<boolean>} */
function install() {
  const npm = process.env.npm_execpath;
  if (npm?.endsWith("npm-cli.js")) return run(process.execPath, [npm, ...INSTALL, "--prefix", CHECKOUT]);
  // On Windows, npm is a batch file that only a shell can start.
  if (process.platform === "win32") return run(["npm", ...INSTALL].join(" "), [], { shell: true });
  return run("npm", INSTALL);
}

/** @returns {Promise<void>} */
export function ensurePackages() {
  return doOnce("packages", isInstalled, async () => {
    console.error("Installing packages…");
    if (!(await install()))
      throw new SetupError("The packages could not be installed: see npm's message above.");
  });
}
