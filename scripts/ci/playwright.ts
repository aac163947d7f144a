import { CHECKOUT } from "../setup/checkout.js";
import { execute, plainEnv, scratchFolder } from "./shell";

/** The arguments for one test of sync between two devices. */
export const SYNC_TEST = ["e2e/sync.spec.ts", "--grep", "@smoke"];

/** Runs this checkout's end-to-end tests on a site that is running. `settings` are those of its build. */
export function runPlaywright(url: string, args: string[], settings: Record<string, string> = {}): void {
  // Playwright empties its output folder, and other checks may be running.
  execute(["npx", "playwright", "test", "--output", scratchFolder(), ...args], {
    cwd: CHECKOUT,
    env: plainEnv({ ...settings, E2E_URL: url }),
  });
}
