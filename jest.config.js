/** @type {import("jest").Config} */
const config = {
  roots: ["browser", "catalog", "cli", "lib", "scripts", "server"].map((folder) => `<rootDir>/${folder}`),
  testMatch: ["**/*.test.ts"],
  extensionsToTreatAsEsm: [".ts"],
  transform: { "\\.ts$": ["@swc/jest", { jsc: { target: "es2022" } }] },
  moduleNameMapper: { "^@/(.*)$": "<rootDir>/$1" },
  setupFiles: ["<rootDir>/test/seed.ts"],
  testTimeout: 120_000,
};

export default config;
