import { identityOf, readOwnSite } from "./own-site.js";

/** @typedef {{ NEXT_PUBLIC_BASE_PATH: string, WORDHERD_SITE: string }} Constants */

/** @returns {Promise<Constants>} What replaces each `process.env.NAME` in the site's code. */
export async function readConstants() {
  return {
    NEXT_PUBLIC_BASE_PATH: (process.env.BASE_PATH ?? "").replace(/^\/*/, "/").replace(/\/+$/, ""),
    WORDHERD_SITE: identityOf(await readOwnSite()),
  };
}
