// The sitemap and robots.txt. Both need absolute addresses, and so SITE_URL.
import { writeFileSync } from "node:fs";
import path from "node:path";

/**
 * Lists the exported pages by their canonical addresses, so it has just the site's languages and games.
 * @param {string} site
 * @param {import("./pages/finish.js").PageSummary[]} pages
 * @param {string | undefined} siteUrl
 * @param {string} basePath
 * @returns {void}
 */
export function addSitemap(site, pages, siteUrl, basePath) {
  if (!siteUrl) return;
  const addresses = pages.flatMap(({ indexedAs }) => indexedAs?.replaceAll("&", "&amp;") ?? []);
  const entries = [...new Set(addresses)].sort().map((address) => `<url><loc>${address}</loc></url>\n`);
  writeFileSync(
    path.join(site, "sitemap.xml"),
    `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join("")}</urlset>\n`,
  );
  writeFileSync(
    path.join(site, "robots.txt"),
    `User-agent: *\nAllow: /\n\nSitemap: ${new URL(`${basePath}/sitemap.xml`, siteUrl).href}\n`,
  );
}
