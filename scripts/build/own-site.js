// Reads a host's site.json for a build. Its reader is TypeScript, and is loaded only if the file is there.
import { existsSync } from "node:fs";
import { CHECKOUT, inCheckout } from "../setup/checkout.js";
import { SetupError } from "../setup/failure.js";
import { ensurePackages } from "../setup/packages.js";

/** @typedef {import("../../catalog/site-file").SiteFile} SiteFile */

/** @returns {Promise<SiteFile | undefined>} */
export async function readOwnSite() {
  if (process.env.WORDHERD_STOCK_SITE || !existsSync(inCheckout("site.json"))) return undefined;
  await ensurePackages();
  const { tsImport } = await import("tsx/esm/api");
  const options = { parentURL: import.meta.url, tsconfig: inCheckout("tsconfig.json") };
  /** @type {typeof import("../../catalog/site-file")} */
  const { readSiteFile } = await tsImport("../../catalog/site-file.ts", options);
  try {
    return readSiteFile(CHECKOUT);
  } catch (error) {
    throw new SetupError(/** @type {Error} */ (error).message);
  }
}

/**
 * What replaces `process.env.WORDHERD_SITE` in a bundle: see lib/site/identity.ts.
 * @param {SiteFile | undefined} site
 * @returns {string}
 */
export function identityOf(site) {
  return JSON.stringify({
    name: site?.name,
    games: site?.games,
    firstDay: site?.firstDay,
    reports: site?.reports,
    hasLogo: site?.logo && true,
  });
}
