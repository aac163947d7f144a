// The byte budgets, on the wire. Unlike times they are the same on every machine, so CI holds them.
import { chromium, type Browser } from "@playwright/test";
import { startEmptySite } from "./empty-site";
import { printTable } from "./figures";
import { BROWSER, startSite } from "./site";

const RULES_SEEN = JSON.stringify({ version: 1, rulesSeen: ["mastermind"] });

/** The compressed size of each response until the page is idle. The rules dialog comes later, and is left out. */
async function sizesOf(browser: Browser, url: string): Promise<(pattern: RegExp) => number> {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.addInitScript((seen) => localStorage.setItem("wordherd:preferences", seen), RULES_SEEN);
  const sizes = new Map<string, number>();
  page.on("response", (response) => sizes.set(response.url(), Number(response.headers()["content-length"])));
  await page.goto(url, { waitUntil: "networkidle" });
  await page.close();
  return (pattern) =>
    [...sizes].reduce((total, [address, size]) => total + (pattern.test(address) ? size : 0), 0);
}

export async function run(): Promise<void> {
  const [site, empty, browser] = [await startSite(), await startEmptySite(), await chromium.launch(BROWSER)];
  const [ours, floor] = [await sizesOf(browser, `${site.url}/en`), await sizesOf(browser, empty.url)];
  await browser.close();
  site.stop();
  empty.stop();

  const budgets = [
    ["script over the empty page's", ours(/\.js$/) - floor(/\.js$/), 45_000],
    ["English word list", ours(/\/words-5\./), 16_000],
    ["English page", ours(/\/en$/), 22_000],
  ] as const;
  printTable([["Brotli", "bytes", "budget"], ["the empty page's script", floor(/\.js$/)], ...budgets]);
  const broken = budgets.find(([, size, budget]) => !(size > 0 && size <= budget));
  if (broken) throw new Error(`Over budget, or not measured: ${broken[0]}.`);
}
