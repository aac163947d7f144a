// Bundles the board's script, which a game's page carries inline so that a move waits for no request.
import { minifySync } from "@swc/core";
import { buildSync } from "esbuild";
import { CHECKOUT } from "../setup/checkout.js";
import { COMPILE_HINT } from "./compile-hint.js";

/** @typedef {import("./constants.js").Constants} Constants */

/**
 * What the build and the development server share.
 * @param {Constants} constants
 * @returns {import("esbuild").BuildOptions}
 */
export function playOptions(constants) {
  return {
    absWorkingDir: CHECKOUT,
    entryPoints: ["browser/play/main.ts"],
    bundle: true,
    // Older than React's oldest: see "Browsers" in docs/hosting.md.
    target: ["es2022", "safari15.4"],
    charset: "utf8",
    legalComments: "none",
    define: Object.fromEntries(
      Object.entries(constants).map(([name, text]) => [`process.env.${name}`, JSON.stringify(text)]),
    ),
    write: false,
  };
}

/**
 * @param {Constants} constants
 * @param {{ withMarks?: boolean, withInputMethod?: boolean }} language
 * @returns {string}
 */
export function bundlePlay(constants, { withMarks, withInputMethod }) {
  const { outputFiles } = buildSync({
    ...playOptions(constants),
    minify: true,
    alias: {
      ...(!withMarks && { "grapheme-splitter": "./browser/play/code-points.ts" }),
      ...(!withInputMethod && { "@/lib/letters/input-methods": "./browser/play/no-input-method.ts" }),
    },
  });
  // A second pass makes the compressed script 5% smaller.
  const { code } = minifySync(outputFiles?.[0]?.text ?? "", {
    compress: { passes: 3 },
    format: { inlineScript: true },
  });
  return COMPILE_HINT + code;
}
