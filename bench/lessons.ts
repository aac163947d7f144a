// Lessons and riddles on a slow phone: from the press of a link until the board is painted.
import { chromium, type Page } from "@playwright/test";
import { LESSON_KINDS } from "@/lib/lessons/lesson";
import { median, printTable } from "./figures";
import { BROWSER, startSite } from "./site";
import { PHONE, slowDown } from "./slow-phone";

/** The most goals, the most words and the longest words. */
const LOCALES = ["en", "hi", "zh"];
const RIDDLES = 9;

function timeOf(page: Page, query: string): Promise<number> {
  return page.locator(`main nav a[href="${query}"]`).evaluate(async (link: HTMLElement) => {
    const before = document.querySelector("main");
    const start = performance.now();
    link.click();
    while (before?.isConnected || !document.querySelector("[data-bulls]"))
      await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    return Math.round(performance.now() - start);
  });
}

export async function run(): Promise<void> {
  const [site, browser] = await Promise.all([startSite(), chromium.launch(BROWSER)]);
  const rows = [["ms", "first visit", "to a riddle", "slowest lesson", "riddle, median", "riddle, slowest"]];
  for (const locale of LOCALES) {
    const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
    await slowDown(page);
    await page.goto(`${site.url}/${locale}/learn/`, { waitUntil: "commit" });
    const first = await page.waitForFunction(
      () => document.querySelector("[data-lesson]") && Math.round(performance.now()),
    );
    // A riddle needs the whole list, which is on its way.
    await timeOf(page, "?riddle");
    const firstRiddle = await page.evaluate(() => Math.round(performance.now()));
    const lessons: number[] = [];
    for (const index of LESSON_KINDS.keys()) lessons.push(await timeOf(page, `?lesson=${index + 1}`));
    const riddles: number[] = [];
    while (riddles.length < RIDDLES) riddles.push(await timeOf(page, "?riddle"));
    const figures = [
      await first.jsonValue(),
      firstRiddle,
      Math.max(...lessons),
      median(riddles),
      Math.max(...riddles),
    ];
    rows.push([locale, ...figures.map(String)]);
    await page.close();
  }
  printTable(rows);
  await browser.close();
  site.stop();
}
