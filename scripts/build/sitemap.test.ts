import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { exportedPage } from "@/test/exported-page";
import { scratchFolder } from "@/test/scratch-folder";
import { finishPages } from "./pages/finish.js";
import { addSitemap } from "./sitemap.js";

const canonical = (page) => `<link rel="canonical" href="https://example.org/words/${page}"/>`;
const PAGES = {
  "": "",
  en: canonical("en/"),
  // A site's first game keeps its own address too.
  "en/colors": canonical("en/"),
  "en/herd": canonical("en/herd/"),
  "en/offline": `<meta name="robots" content="noindex"/>${canonical("en/offline/")}`,
};

let site;
beforeEach(() => {
  site = scratchFolder();
  for (const [page, html] of Object.entries(PAGES)) {
    mkdirSync(path.join(site, page), { recursive: true });
    writeFileSync(path.join(site, page, "index.html"), exportedPage({ head: html }));
  }
});

test("each page that may be indexed is listed once", () => {
  addSitemap(site, finishPages(site, ""), "https://example.org/words/", "/words");
  const read = (name) => readFileSync(path.join(site, name), "utf8");
  expect(read("sitemap.xml").match(/(?<=<loc>)[^<]+/g)).toEqual([
    "https://example.org/words/en/",
    "https://example.org/words/en/herd/",
  ]);
  expect(read("robots.txt")).toContain("Sitemap: https://example.org/words/sitemap.xml\n");
});

test("without SITE_URL nothing is written", () => {
  addSitemap(site, finishPages(site, ""), "", "");
  expect(readdirSync(site).sort()).toEqual(["en", "index.html"]);
});
