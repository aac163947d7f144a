// The byte budgets, on the wire. Unlike times they are the same on every machine, so CI holds them.
import { chromium } from "@playwright/test";
import { printTable } from "./figures";
import { BROWSER, startSite } from "./site";

export async function run(): Promise<void> {
  const [site, browser] = [await startSite(), await chromium.launch(BROWSER)];
  const page = await browser.newPage({ serviceWorkers: "block" });
  // With the clock stopped the player never pauses, so all that is fetched is what a score waits for.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const sizes = new Map<string, number>();
  page.on("response", (response) => sizes.set(response.url(), Number(response.headers()["content-length"])));
  await page.goto(`${site.url}/en`, { waitUntil: "networkidle" });
  await page.keyboard.type("aloes\n");
  await page.locator("[data-bulls]").waitFor();
  const sizeOf = (pattern: RegExp): number =>
    [...sizes].reduce((total, [address, size]) => total + (pattern.test(address) ? size : 0), 0);
  const budgets = [
    ["English page, with its script, styles and strings", sizeOf(/\/en$/), 44_000],
    ["English word list", sizeOf(/\/words-5\./), 16_000],
    ["everything before the first score", sizeOf(/./), 60_000],
  ] as const;
  await browser.close();
  site.stop();

  printTable([["Brotli", "bytes", "budget"], ...budgets]);
  const broken = budgets.find(([, size, budget]) => !(size > 0 && size <= budget));
  if (broken) throw new Error(`Over budget, or not measured: ${broken[0]}.`);
}
