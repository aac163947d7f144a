import { CHECKOUT } from "../setup/checkout.js";
import { execute, plainEnv } from "./shell";

export const A_SYNC = ["e2e/sync.spec.ts", "--grep", "@smoke"];

/** Runs this checkout's end-to-end tests on a site that is running. `settings` are those of its build. */
export function playOn(url: string, args: string[], settings: Record<string, string> = {}): void {
  execute(["npx", "playwright", "test", ...args], {
    cwd: CHECKOUT,
    env: plainEnv({ ...settings, E2E_URL: url }),
  });
}
