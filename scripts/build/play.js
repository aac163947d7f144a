// Bundles the script that plays a game. Each game's page carries it, so that a move waits for no request.
import { buildSync } from "esbuild";
import { CHECKOUT } from "../setup/checkout.js";

/**
 * @param {string} basePath
 * @param {{ withMarks: boolean }} language
 * @returns {string}
 */
export function bundlePlay(basePath, { withMarks }) {
  const { outputFiles } = buildSync({
    absWorkingDir: CHECKOUT,
    entryPoints: ["browser/play/main.ts"],
    bundle: true,
    minify: true,
    target: ["es2022", "safari16.4"],
    charset: "utf8",
    legalComments: "none",
    define: { "process.env.NEXT_PUBLIC_BASE_PATH": JSON.stringify(basePath) },
    alias: withMarks ? {} : { "grapheme-splitter": "./browser/play/code-points.ts" },
    write: false,
  });
  return outputFiles?.[0]?.text ?? "";
}
