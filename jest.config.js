// The tests expect the stock site, also in a checkout with a site.json.
process.env.WORDHERD_STOCK_SITE = "1";

/** @type {import("jest").Config} */
const config = {
  roots: ["browser", "catalog", "cli", "components", "lib", "scripts", "server", "test"].map(
    (folder) => `<rootDir>/${folder}`,
  ),
  testMatch: ["**/*.test.ts"],
  extensionsToTreatAsEsm: [".ts"],
  transform: { "\\.ts$": ["@swc/jest", { jsc: { target: "es2022" } }] },
  moduleNameMapper: { "^@/(.*)$": "<rootDir>/$1" },
  testEnvironment: "<rootDir>/test/environment.js",
  setupFiles: ["<rootDir>/test/setup.ts"],
  maxWorkers: "100%",
  // A worker never frees the modules of a finished file, and its garbage collection slows as they pile up.
  workerIdleMemoryLimit: "700MB",
  testTimeout: 120_000,
};

export default config;
