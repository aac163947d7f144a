// Each step of a hint on a slow phone, from the press until it is painted. React has loaded; the coach has not.
import { chromium, type Page } from "@playwright/test";
import { pageOf } from "@/browser/site/paths";
import { readGoals, readLanguage } from "@/catalog/folder";
import { DEFINITIONS } from "@/lib/games/definitions";
import { GAME_IDS, type GameId } from "@/lib/games/game";
import { median, printTable } from "./figures";
import { PHONE, slowDown } from "./slow-phone";
import { BROWSER, startSite } from "./site";

const RUNS = 3;
const TARGET_MS = 500;
/** A quick reader's time on one step. */
const READING_MS = 1000;

type Case = { locale: string; game: GameId; moves: number };

function timeStep(page: Page): Promise<number> {
  return page.locator('[data-action="hint"]').evaluate(async (button: HTMLElement) => {
    const slot = document.querySelector('[data-slot="hint"]')!;
    const [before, start] = [slot.textContent, performance.now()];
    button.click();
    while (slot.textContent === before) await new Promise(requestAnimationFrame);
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return performance.now() - start;
  });
}

export async function run(): Promise<void> {
  const [site, browser] = await Promise.all([startSite(), chromium.launch(BROWSER)]);

  async function timeSteps({ locale, game, moves }: Case): Promise<number[]> {
    const language = readLanguage(locale);
    const goals = readGoals(language).daily.map(({ spelling }) => spelling);
    const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
    await page.goto(`${site.url}/${locale}/${pageOf(game)}?day=1`);
    await page.locator("dialog").waitFor();
    await page.keyboard.press("Escape");
    const pool = DEFINITIONS[game].move === "letter" ? language.letters.alphabet : goals.slice(100);
    for (const move of pool.slice(0, moves)) {
      await page.keyboard.insertText(move);
      await page.keyboard.press("Enter");
    }
    await page.locator('[data-slot="hint"] > *').waitFor({ state: "attached" });
    await slowDown(page);
    const times: number[] = [];
    while ((await page.locator("[data-hint]").count()) === 0) {
      await page.waitForTimeout(READING_MS);
      times.push(await timeStep(page));
    }
    await page.close();
    return times;
  }

  const rows = [["game", "moves", "ms for each step", "target"]];
  for (const locale of ["en", "hi"])
    for (const game of GAME_IDS)
      for (const moves of [0, 3]) {
        const runs: number[][] = [];
        while (runs.length < RUNS) runs.push(await timeSteps({ locale, game, moves }));
        const steps = runs[0]!.map((_, step) => median(runs.map((times) => times[step] ?? NaN)).toFixed(0));
        rows.push([`${locale} ${game}`, String(moves), steps.join(", "), String(TARGET_MS)]);
      }
  printTable(rows);
  await browser.close();
  site.stop();
}
