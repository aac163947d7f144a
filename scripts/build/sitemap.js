// The sitemap and robots.txt. Both need absolute addresses, and so SITE_URL.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { listFiles } from "./files.js";

const CANONICAL = /<link rel="canonical" href="([^"]+)"/;

/**
 * Lists the exported pages by the addresses that they give themselves, so it has just the site's languages and games.
 * @param {string} site
 * @param {string | undefined} siteUrl
 * @param {string} basePath
 * @returns {void}
 */
export function addSitemap(site, siteUrl, basePath) {
  if (!siteUrl) return;
  const addresses = listFiles(site).flatMap((file) => {
    const html = file.endsWith(".html") ? readFileSync(file, "utf8") : "";
    return html.includes('<meta name="robots" content="noindex') ? [] : (CANONICAL.exec(html)?.[1] ?? []);
  });
  // An attribute's value is already escaped as XML wants it.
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
