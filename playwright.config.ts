import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { buildSettings } from "./scripts/build/settings.js";
import { findHeadlessChromium } from "./scripts/setup/chromium.js";

// The tests expect the stock site, also in a checkout with a site.json.
process.env.WORDHERD_STOCK_SITE = "1";

// Set E2E_URL to test a site that is already running. Otherwise one is started on a free port, and Playwright
// copies its address into E2E_URL for the workers, each of which reads this file again.
const baseURL = process.env.E2E_URL || undefined;

export default defineConfig({
  testDir: "e2e",
  testIgnore: process.env.E2E_OWN_SITE ? undefined : "own-site.spec.ts",
  fullyParallel: true,
  // A test spends some of its time waiting for frames and timers. More workers only make each step slower.
  workers: Math.min(Math.ceil(1.5 * availableParallelism()), 8),
  retries: 0,
  timeout: 60_000,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: { baseURL, launchOptions: { executablePath: findHeadlessChromium() } },
  webServer: baseURL
    ? undefined
    : {
        command: "node cli/wordherd.js serve --host 127.0.0.1 --port 0",
        // The tests expect the languages that LOCALES names, not those of an earlier build.
        env: { ...buildSettings(process.env), WORDHERD_DATA: "test-results/data", DATABASE_URL: "" },
        wait: { stdout: /(?<E2E_URL>http:\/\/\S+)/ },
        // Long enough for a first build.
        timeout: 600_000,
        gracefulShutdown: { signal: "SIGTERM", timeout: 5000 },
      },
});
