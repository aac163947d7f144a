/** @type {import("jest").Config} */
const config = {
  roots: ["browser", "catalog", "cli", "lib", "scripts", "server", "test"].map(
    (folder) => `<rootDir>/${folder}`,
  ),
  testMatch: ["**/*.test.ts"],
  extensionsToTreatAsEsm: [".ts"],
  transform: { "\\.ts$": ["@swc/jest", { jsc: { target: "es2022" } }] },
  moduleNameMapper: { "^@/(.*)$": "<rootDir>/$1" },
  testEnvironment: "<rootDir>/test/environment.js",
  setupFiles: ["<rootDir>/test/setup.ts"],
  testTimeout: 120_000,
};

export default config;
