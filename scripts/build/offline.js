// Bundles the service worker, and lists for each language the files that make it work offline. The lists are
// files of their own, so that the worker does not grow with the number of languages.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { inCheckout } from "../setup/checkout.js";
import { listFiles } from "./files.js";

/**
 * @param {string} site
 * @param {string} folder
 * @returns {string[]} The addresses of the files below the folder, relative to the site.
 */
function addressesIn(site, folder) {
  return listFiles(path.join(site, folder)).map((file) =>
    path
      .relative(site, file)
      .split(path.sep)
      .join("/")
      .replace(/index\.html$/, ""),
  );
}

/**
 * Word files of other lengths are cached only once they are used, and so are meanings in other languages than English.
 * All definitions are, since a month's words are spread over nearly all of their pieces.
 * @param {string} site
 * @param {string} locale
 * @param {string[]} shared
 * @returns {{ always: string[], onceUsed: string[] }}
 */
function languageFiles(site, locale, shared) {
  const { length } = JSON.parse(readFileSync(path.join(site, locale, "settings.json"), "utf8"));
  const own = addressesIn(site, locale);
  const needed = new RegExp(`/data/(goals|words-${length}|definitions|meanings-en|basic)\\.`);
  return {
    always: [...shared, ...own.filter((address) => !address.includes("/data/") || needed.test(address))],
    onceUsed: own.filter((address) => /\/data\/(words|meanings)-/.test(address) && !needed.test(address)),
  };
}

/**
 * @param {string} site
 * @param {import("./pages/finish.js").PageSummary[]} pages
 * @param {string} release
 * @returns {Promise<void>}
 */
export async function addServiceWorker(site, pages, release) {
  // The polyfills are for browsers without modules, which have no service workers either.
  const polyfills = new Set(pages.flatMap((page) => page.polyfills.map((address) => path.basename(address))));
  const scripts = addressesIn(site, "_next/static/chunks").filter(
    (address) => address.endsWith(".js") && !polyfills.has(path.basename(address)),
  );
  const locales = readdirSync(site).filter((name) => existsSync(path.join(site, name, "settings.json")));
  for (const locale of locales) {
    const files = languageFiles(site, locale, [
      "",
      "icon.svg",
      ...scripts,
      ...addressesIn(site, `_next/static/pages/${locale}`),
    ]);
    writeFileSync(path.join(site, locale, "data", `offline.${release}.json`), JSON.stringify(files));
  }
  const { build } = await import("esbuild");
  await build({
    entryPoints: [inCheckout("browser/offline/service-worker.ts")],
    outfile: path.join(site, "sw.js"),
    bundle: true,
    minify: true,
    define: { RELEASE: JSON.stringify(release), LOCALES: JSON.stringify(locales) },
    logLevel: "error",
  });
}
