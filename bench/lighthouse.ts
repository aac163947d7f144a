// Lighthouse's mobile run, on a first visit.
import { launch } from "chrome-launcher";
import lighthouse from "lighthouse";
import { startEmptySite } from "./empty-site";
import { median, printTable } from "./figures";
import { BROWSER, ROOT_FLAGS, startSite } from "./site";

const CATEGORIES = ["performance", "accessibility", "best-practices", "seo"];
const METRICS = ["first-contentful-paint", "largest-contentful-paint", "total-blocking-time"];
const FLAGS = ["--headless", "--disable-background-networking", ...ROOT_FLAGS];

async function audit(url: string): Promise<number[]> {
  const chrome = await launch({ chromePath: BROWSER.executablePath, chromeFlags: FLAGS });
  try {
    const report = (await lighthouse(url, { port: chrome.port, onlyCategories: CATEGORIES }))?.lhr;
    if (report?.runtimeError) throw new Error(`Lighthouse failed on ${url}: ${report.runtimeError.message}`);
    return [
      ...CATEGORIES.map((name) => 100 * (report?.categories[name]?.score ?? NaN)),
      ...METRICS.map((name) => report?.audits[name]?.numericValue ?? NaN),
    ];
  } finally {
    chrome.kill();
  }
}

export async function run(): Promise<void> {
  const [site, empty] = [await startSite(), await startEmptySite()];
  const rows = [["median of 3", ...CATEGORIES, ...METRICS]];
  for (const [name, url] of Object.entries({
    "empty page": empty.url,
    en: `${site.url}/en`,
    ar: `${site.url}/ar`,
    hi: `${site.url}/hi`,
  })) {
    const runs: number[][] = [];
    while (runs.length < 3) runs.push(await audit(url));
    rows.push([
      name,
      ...[...CATEGORIES, ...METRICS].map((_, column) =>
        median(runs.map((figures) => figures[column] ?? NaN)).toFixed(0),
      ),
    ]);
  }
  site.stop();
  empty.stop();
  printTable(rows);
}
