// Finds the browser for the end-to-end tests, or installs one.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { inCheckout } from "./checkout.js";
import { SetupError } from "./failure.js";
import { run } from "./run.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];
const SHELL = "chromium-headless-shell";

const ADVICE = `The end-to-end tests need Chromium, and none was found. Install it in one of these ways:
  any system   npx playwright install --with-deps chromium
  Debian       sudo apt-get install chromium ${SHELL}
  Fedora       sudo dnf install chromium
Or set CHROMIUM_PATH to the program file of a Chromium, Chrome or Edge that you have.`;

/**
 * @param {string[]} names
 * @param {Record<string, string | undefined>} env
 * @returns {string | undefined}
 */
function findOnPath(names, env) {
  const folders = (env.PATH ?? "").split(path.delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

/**
 * The first of: CHROMIUM_PATH, a browser on PATH, Playwright's own.
 * @param {Record<string, string | undefined>} [env]
 * @returns {string | undefined}
 */
export function findChromium(env = process.env) {
  if (env.CHROMIUM_PATH) {
    if (existsSync(env.CHROMIUM_PATH)) return env.CHROMIUM_PATH;
    throw new SetupError(`CHROMIUM_PATH is "${env.CHROMIUM_PATH}", but there is no such file.`);
  }
  const onPath = findOnPath(NAMES, env);
  if (onPath) return onPath;

  // Loaded late, because this file is imported before the packages are installed.
  /** @type {typeof import("@playwright/test")} */
  const { chromium } = createRequire(import.meta.url)("@playwright/test");
  return [chromium.executablePath()].find(existsSync);
}

/**
 * Prefers Chromium's headless shell, which has no browser window to set up and so opens a page in half the time.
 * @param {Record<string, string | undefined>} [env]
 * @returns {string | undefined}
 */
export function findHeadlessChromium(env = process.env) {
  return (env.CHROMIUM_PATH ? undefined : findOnPath([SHELL], env)) ?? findChromium(env);
}

/**
 * Debian itself only: Ubuntu's package is a pointer to a snap.
 * @returns {boolean}
 */
function canUseApt() {
  const release = "/etc/os-release";
  return (
    process.getuid?.() === 0 && existsSync(release) && /^ID=debian$/m.test(readFileSync(release, "utf8"))
  );
}

/** @returns {Promise<void>} */
export async function ensureChromium() {
  if (findChromium()) return;
  console.error("Installing Chromium…");
  if (canUseApt() && (await run("apt-get", ["update"]))) {
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    await run("apt-get", ["install", "--yes", "--no-install-recommends", "chromium", SHELL], { env });
  }
  if (findChromium()) return;
  const playwright = inCheckout("node_modules", "@playwright", "test", "cli.js");
  await run(process.execPath, [playwright, "install", "--no-shell", "chromium"]);
  if (!findChromium()) throw new SetupError(ADVICE);
}
