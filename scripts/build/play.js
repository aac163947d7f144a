// Bundles the script that plays a game. Each game's page carries it, so that a move waits for no request.
import { minifySync } from "@swc/core";
import { buildSync } from "esbuild";
import { CHECKOUT } from "../setup/checkout.js";

/**
 * @param {Record<string, string>} constants What stands for each `process.env.NAME`.
 * @param {{ withMarks?: boolean, withInputMethod?: boolean }} language
 * @returns {string}
 */
export function bundlePlay(constants, { withMarks, withInputMethod }) {
  const { outputFiles } = buildSync({
    absWorkingDir: CHECKOUT,
    entryPoints: ["browser/play/main.ts"],
    bundle: true,
    minify: true,
    // Older than React's oldest: see "Browsers" in docs/hosting.md.
    target: ["es2022", "safari15.4"],
    charset: "utf8",
    legalComments: "none",
    define: Object.fromEntries(
      Object.entries(constants).map(([name, text]) => [`process.env.${name}`, JSON.stringify(text)]),
    ),
    alias: {
      ...(!withMarks && { "grapheme-splitter": "./browser/play/code-points.ts" }),
      ...(!withInputMethod && { "@/lib/letters/input-methods": "./browser/play/no-input-method.ts" }),
    },
    write: false,
  });
  // A second pass makes the compressed script 5% smaller.
  return minifySync(outputFiles?.[0]?.text ?? "", { compress: { passes: 3 }, format: { inlineScript: true } })
    .code;
}
