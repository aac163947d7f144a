import path from "node:path";
import { fileURLToPath } from "node:url";

/** The folder of package.json, wherever a script was started from. */
export const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url)).replace(/[\\/]$/, "");

/**
 * @param {...string} parts
 * @returns {string}
 */
export function inCheckout(...parts) {
  return path.join(CHECKOUT, ...parts);
}
