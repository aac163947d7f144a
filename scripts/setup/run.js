import { spawn } from "node:child_process";
import { CHECKOUT } from "./checkout.js";

/** @type {NodeJS.Signals[]} */
const STOP_SIGNALS = ["SIGINT", "SIGTERM"];

/**
 * Runs a program in the checkout and tells whether it succeeded. Its output counts as progress and goes to
 * standard error, unless `stdio` says otherwise: standard output belongs to the command that was asked for.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 * @returns {Promise<boolean>}
 */
export function run(program, args, options = {}) {
  const child = spawn(program, args, { cwd: CHECKOUT, stdio: ["ignore", 2, 2], ...options });
  // A signal to this process must also stop the program.
  /** @param {NodeJS.Signals} signal */
  const stop = (signal) => {
    child.kill(signal);
    process.exit(signal === "SIGINT" ? 130 : 143);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  return new Promise((resolve) => {
    child.on("error", (error) => console.error(`Cannot run ${program}: ${error.message}`));
    child.on("close", (code) => {
      for (const signal of STOP_SIGNALS) process.off(signal, stop);
      resolve(code === 0);
    });
  });
}
