// Bundles the scripts that show and offer another interface language. They run before React, as the board's does.
import { buildSync } from "esbuild";
import { playOptions } from "./play.js";

/**
 * @param {import("./constants.js").Constants} constants
 * @returns {Record<string, string>} Each script's code, by its name in `process.env`.
 */
export function bundleInterface(constants) {
  const bundle = (/** @type {string} */ name) =>
    buildSync({
      ...playOptions(constants),
      entryPoints: [`browser/interface/${name}.ts`],
      minify: true,
    }).outputFiles?.[0]?.text ?? "";
  return { WORDHERD_INTERFACE_START: bundle("start"), WORDHERD_INTERFACE_OFFER: bundle("offer") };
}
