// Lets one process at a time do a job. The holder keeps touching the lock, so one left by a crash expires.
import { mkdirSync, rmSync, statSync, utimes } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { inCheckout } from "./checkout.js";

const TOUCH_MS = 1000;
const EXPIRY_MS = 20_000;
const RETRY_MS = 50;

/**
 * @param {string} lock
 * @returns {boolean}
 */
function tryLock(lock) {
  try {
    mkdirSync(lock);
    return true;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EEXIST") throw error;
    const touched = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - touched > EXPIRY_MS) rmSync(lock, { recursive: true, force: true });
    return false;
  }
}

/**
 * Does the job unless it is done. Checks again after taking the lock, since its last holder may have done the job.
 * @param {string} name
 * @param {() => boolean} isDone
 * @param {() => Promise<void>} job
 * @returns {Promise<void>}
 */
export async function doOnce(name, isDone, job) {
  if (isDone()) return;
  const lock = inCheckout("node_modules", ".cache", "wordherd", `${name}.lock`);
  mkdirSync(path.dirname(lock), { recursive: true });
  while (!tryLock(lock)) await sleep(RETRY_MS);

  const touching = setInterval(() => utimes(lock, new Date(), new Date(), () => {}), TOUCH_MS);
  const release = () => rmSync(lock, { recursive: true, force: true });
  process.once("exit", release);
  try {
    if (!isDone()) await job();
  } finally {
    clearInterval(touching);
    process.off("exit", release);
    release();
  }
}
