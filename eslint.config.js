import nextVitals from "eslint-config-next/core-web-vitals";
import nextTypeScript from "eslint-config-next/typescript";
import { defineConfig, globalIgnores } from "eslint/config";

const TESTS = ["**/*.test.ts", "e2e/**", "test/**"];

/** A game's name is written only in the list of games and in the definitions. */
const NAMES_A_GAME = {
  selector: "Literal[value=/^(mastermind|colors|wordguess|herd)$/]",
  message: "Ask the game's definition, and do not name a game: see docs/architecture.md.",
};

const ASKS_THE_BROWSER = {
  selector:
    "Identifier[name=/^(toLocale(Date|Time)?String|(DateTime|Number|List)Format|PluralRules|dateFormat)$/]",
  message: "A browser's Intl lacks many of our languages: use lib/language/localize.ts.",
};

export default defineConfig([
  globalIgnores([
    "**/.next/",
    "**/out/",
    ".dev/",
    "dist/",
    "**/next-env.d.ts",
    "test-results/",
    "playwright-report/",
  ]),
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
  {
    files: ["{app,browser,catalog,cli,components,lib,server}/**"],
    ignores: [...TESTS, "lib/games/{game,mastermind,colors,wordguess,herd}.ts"],
    rules: { "no-restricted-syntax": ["error", NAMES_A_GAME] },
  },
  {
    files: ["{browser,components}/**"],
    ignores: TESTS,
    rules: { "no-restricted-syntax": ["error", NAMES_A_GAME, ASKS_THE_BROWSER] },
  },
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
