// A mark with all that follows from it on a slow phone, from the tap until it is painted.
import { chromium } from "@playwright/test";
import { readGoals, readLanguage } from "@/catalog/folder";
import { readStrings } from "@/catalog/strings";
import { percentile, printTable } from "./figures";
import { BROWSER, startSite } from "./site";
import { PHONE, slowDown } from "./slow-phone";

const TARGET_MS = 50;
const MARKS = 24;
const CASES = [
  { name: "Mastermind Letters", path: "?day=1", rows: 3 },
  { name: "Mastermind Letters", path: "?day=1", rows: 9 },
  { name: "Herd, counts only", path: "/herd?practice&counts", rows: 9 },
];

export async function run(): Promise<void> {
  const [site, browser] = await Promise.all([startSite(), chromium.launch(BROWSER)]);

  async function timeMarks(locale: string, path: string, rows: number): Promise<number[]> {
    const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
    await page.goto(`${site.url}/${locale}${path}`);
    await page.locator("dialog").waitFor();
    await page.keyboard.press("Escape");
    for (const { spelling } of readGoals(readLanguage(locale))
      .daily.filter((_, index) => index % 17 === 0)
      .slice(0, rows)) {
      await page.keyboard.insertText(spelling);
      await page.keyboard.press("Enter");
    }
    await page.getByRole("button", { name: readStrings(locale)["marks.letters"] }).waitFor();
    await page.waitForLoadState("networkidle");
    await slowDown(page);
    const times: number[] = [];
    while (times.length < MARKS) {
      await page.waitForTimeout(300);
      // Four taps take a tile through its notes.
      const time = page.locator('[data-do^="note"]').evaluateAll(async (tiles: HTMLElement[], turn) => {
        const start = performance.now();
        tiles[(7 * Math.floor(turn / 4)) % tiles.length]?.click();
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
        return performance.now() - start;
      }, times.length);
      times.push(await time);
    }
    await page.close();
    return times;
  }

  const table = [["game", "rows", "median ms", "90th percentile", "target"]];
  for (const locale of ["en", "hi"])
    for (const { name, path, rows } of CASES) {
      const times = await timeMarks(locale, path, rows);
      const figures = [percentile(times, 0.5), percentile(times, 0.9), TARGET_MS].map((ms) => ms.toFixed(0));
      table.push([`${locale} ${name}`, String(rows), ...figures]);
    }
  printTable(table);
  await browser.close();
  site.stop();
}
