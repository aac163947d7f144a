// My words on a slow phone, with few words and with many, and what they cost the day's game.
import { chromium, type Browser, type Page } from "@playwright/test";
import { readGoals, readLanguage } from "@/catalog/folder";
import { STORAGE_PREFIX } from "@/lib/history/format";
import { keyOfWord } from "@/lib/my-words/my-word";
import { reviewedWord, startedWord } from "@/lib/my-words/schedule";
import { median, printTable } from "./figures";
import { BROWSER, startSite } from "./site";
import { PHONE, slowDown } from "./slow-phone";

const SIZES = [20, 2000];
const RUNS = 3;
const DAY_MS = 86_400_000;

/** Each has been found once, and half of them are due. */
function storedWords(count: number): Record<string, string> {
  const goals = readGoals(readLanguage("en")).all.slice(0, count);
  if (goals.length < count) throw new Error(`English has fewer than ${count} goals.`);
  const entries = goals.map(({ spelling }, index) => {
    const at = Date.now() - (index % 6) * DAY_MS;
    const word = reviewedWord(startedWord({ locale: "en", spelling }, at - DAY_MS), [spelling], true, at);
    return [STORAGE_PREFIX + keyOfWord(word), JSON.stringify(word)] as const;
  });
  return Object.fromEntries(entries);
}

async function timeToOpen(page: Page, url: string, selector: string): Promise<number> {
  await page.goto(url, { waitUntil: "commit" });
  const time = await page.waitForFunction(
    (wanted) => document.querySelector(wanted) && performance.now(),
    selector,
  );
  return (await time.jsonValue()) ?? NaN;
}

/** From a press until its result is painted. */
function timeToPress(page: Page, button: string, result: string): Promise<number> {
  return page
    .locator(button)
    .last()
    .evaluate(async (element: HTMLElement, wanted) => {
      const start = performance.now();
      element.click();
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector(wanted));
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - start;
    }, result);
}

async function visit(browser: Browser, url: string, count: number): Promise<number[]> {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  await page.goto(`${url}/software.txt`);
  await page.evaluate((items) => void Object.assign(localStorage, items), storedWords(count));
  // The timed visits are return visits.
  await page.goto(`${url}/en/words/`, { waitUntil: "networkidle" });
  await slowDown(page);
  const times = [
    await timeToOpen(page, `${url}/en/words/`, "[data-word] p"),
    await timeToPress(page, '[data-action="remove"]', '[data-action="undo"]'),
    await timeToPress(page, '[data-action="go"]', "[data-clue]"),
  ];
  await page.keyboard.type("q".repeat(await page.locator(".row-draft [data-tile]").count()));
  times.push(await timeToPress(page, '[data-key="Enter"]', "[data-bulls]"));
  times.push(await timeToOpen(page, `${url}/en/`, "[data-status]"));
  await page.close();
  return times;
}

export async function run(): Promise<void> {
  const [site, browser] = await Promise.all([startSite(), chromium.launch(BROWSER)]);
  const rows = [["words", "list (ms)", "remove", "first clue", "score", "day's game"]];
  for (const count of SIZES) {
    const runs: number[][] = [];
    while (runs.length < RUNS) runs.push(await visit(browser, site.url, count));
    const medians = runs[0]?.map((_, column) => median(runs.map((times) => times[column] ?? NaN))) ?? [];
    rows.push([count, ...medians].map((figure) => String(Math.round(figure))));
  }
  printTable(rows);
  await browser.close();
  site.stop();
}
