import nextVitals from "eslint-config-next/core-web-vitals";
import nextTypeScript from "eslint-config-next/typescript";
import { defineConfig, globalIgnores } from "eslint/config";
import { builtinModules } from "node:module";

const TESTS = ["**/*.test.ts", "e2e/**", "test/**"];

/** Forbids importing the given top-level folders, by alias or by relative path, and the given packages. */
function importsOneWay(folder, forbiddenFolders, forbiddenPackages = []) {
  const message = "Imports point one way: see docs/architecture.md.";
  const patterns = [{ regex: `^(@/|(\\.\\./)+)(${forbiddenFolders.join("|")})(/|$)`, message }];
  if (forbiddenPackages.length > 0)
    patterns.push({ regex: `^(${forbiddenPackages.join("|")})(/|$)`, message });
  return {
    files: [`${folder}/**`],
    ignores: TESTS,
    rules: { "no-restricted-imports": ["error", { patterns }] },
  };
}

const SCREEN = ["react", "react-dom", "react-i18next", "next"];

export default defineConfig([
  globalIgnores(["**/.next/", "**/out/", "dist/", "**/next-env.d.ts", "test-results/", "playwright-report/"]),
  ...nextVitals,
  ...nextTypeScript,
  {
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
      // Pages are plain documents: each must load, and work offline, without the client router.
      "@next/next/no-html-link-for-pages": "off",
    },
  },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: TESTS,
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  importsOneWay("lib", ["app", "cli", "catalog", "server"], [...SCREEN, "node:.*", ...builtinModules]),
  importsOneWay("catalog", ["app", "cli", "server"], SCREEN),
  importsOneWay("server", ["app", "cli"], SCREEN),
  importsOneWay("cli", ["app"], SCREEN),
  importsOneWay("app", ["cli", "server"]),
  {
    files: ["lib/**"],
    ignores: TESTS,
    rules: {
      "no-restricted-globals": [
        "error",
        "window",
        "document",
        "navigator",
        "localStorage",
        "indexedDB",
        "process",
        "fetch",
      ],
      "no-restricted-properties": [
        "error",
        { object: "Date", property: "now", message: "Pass the clock in." },
        { object: "Math", property: "random", message: "Pass randomness in." },
      ],
    },
  },
]);
