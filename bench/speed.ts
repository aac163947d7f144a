// The production build on a slow phone, beside an empty Next.js page served the same way.
import { chromium, expect, type Browser, type Page } from "@playwright/test";
import { readGoals, readLanguage } from "@/catalog/folder";
import { untilKept } from "@/e2e/support/offline";
import { MAIN_GAME } from "@/lib/games/game";
import { challengeAddress } from "@/lib/puzzle/address";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import { dailyWords } from "@/lib/puzzle/schedule";
import { startEmptySite } from "./empty-site";
import { interleaved, percentile, printTable, rowsAgainst } from "./figures";
import { guessesIn, timeToScore } from "./languages";
import { mostGuesses } from "./largest";
import { moveToDay } from "./page-timing";
import { firstVisit, guessAtOnce, slowPage, typeUntilShown, type Probe } from "./probe";
import { BROWSER, startSite } from "./site";
import { PHONE } from "./slow-phone";

const RUNS = 5;

declare const probe: Probe;

/** The 95th percentile of 225 letters and of 45 Enters. Typing begins just as the page asks for React. */
async function keyLatency(page: Page, locale: string): Promise<number[]> {
  const language = readLanguage(locale);
  const [keyboard] = language.settings.keyboards;
  const latin = new Map(Object.entries(keyboard.byPosition ?? {}).map(([label, text]) => [text, label]));
  const keysOf = (word: string): string[] =>
    language.letters.read(word).keys.map((key) => latin.get(key) ?? key);
  const goals = readGoals(language)
    .daily.map(({ spelling }) => spelling)
    .filter((word) => keysOf(word).every((key) => /^[a-z]$/.test(key)));
  const framework = page.waitForRequest(/_next\/static/);
  await page.locator("dialog").waitFor();
  await page.keyboard.press("Escape");
  await framework;
  await page.evaluate(() => (probe.keys = []));
  for (let game = 0; game < 5; game++) {
    const [answer = "", ...guesses] = goals.slice(game * 10, game * 10 + 10);
    // Keys go ahead of other events, and would be typed into the last game.
    await page.evaluate(
      (address) =>
        new Promise((changed) => {
          addEventListener("hashchange", () => changed(undefined));
          location.assign(address);
        }),
      challengeAddress(locale, [answer]),
    );
    for (const key of guesses.flatMap((word) => [...keysOf(word), "Enter"]))
      await page.keyboard.press(key, { delay: 150 });
    await expect(page.locator("[data-bulls]")).toHaveCount(guesses.length);
  }
  const times = await page.evaluate(() => probe.keys);
  return [false, true].map((isEnter) =>
    percentile(
      times.filter(([key]) => (key === "Enter") === isEnter).map(([, time]) => time),
      0.95,
    ),
  );
}

/** The time until today's first guess is scored, for a player who played yesterday. */
async function returnVisit(browser: Browser, origin: string, locale: string): Promise<number> {
  const url = `${origin}/${locale}`;
  const context = await browser.newContext(PHONE);
  const first = await context.newPage();
  await moveToDay(first, puzzleNumber(new Date()) - 1);
  await first.goto(url);
  const number = Number(await first.locator("[data-puzzle]").getAttribute("data-puzzle"));
  await first.keyboard.type(
    `${dailyWords(locale, MAIN_GAME, readGoals(readLanguage(locale)), number).join()}\n`,
  );
  await first.locator('[data-status="won"]').waitFor();
  await untilKept(first);
  await first.close();
  const [guess] = guessesIn(locale);
  const time = guess ? await timeToScore(await slowPage(context, url), guess) : NaN;
  await context.close();
  return time;
}

export async function run(): Promise<void> {
  const [site, empty, browser] = [await startSite(), await startEmptySite(), await chromium.launch(BROWSER)];
  const [english, largest] = [`${site.url}/en`, mostGuesses()];
  const [
    floor = NaN,
    letter = NaN,
    largestLetter = NaN,
    scored = NaN,
    rare = NaN,
    again = NaN,
    largestAgain = NaN,
  ] = await interleaved(RUNS, [
    () => firstVisit(browser, empty.url, (page) => typeUntilShown(page, "a")),
    () => firstVisit(browser, english, (page) => typeUntilShown(page, "a")),
    () => firstVisit(browser, `${site.url}/${largest}`, (page) => typeUntilShown(page, "h")),
    () => firstVisit(browser, english, (page) => guessAtOnce(page, "stare")),
    () => firstVisit(browser, english, (page) => guessAtOnce(page, "aloes")),
    () => returnVisit(browser, site.url, "en"),
    () => returnVisit(browser, site.url, largest),
  ]);
  const [keys = NaN, enter = NaN] = await firstVisit(browser, `${site.url}/${largest}`, (page) =>
    keyLatency(page, largest),
  );
  const shift = await firstVisit(browser, english, async (page) => {
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    return page.evaluate(() => probe.shift);
  });
  await browser.close();
  site.stop();
  empty.stop();

  const row = rowsAgainst(floor);
  printTable([
    ["slow phone", "ms", "ratio", "target"],
    row("empty page: a letter shows", floor, ""),
    row("first visit: a letter shows", letter, ""),
    row(`the same in ${largest}`, largestLetter, ""),
    row("first visit: a guess is scored", scored, "0.70"),
    row("the same for a guess that is no goal", rare, "0.70"),
    row("return visit: a guess is scored", again, "0.45"),
    row(`the same in ${largest}`, largestAgain, "0.45"),
    [`key to paint in ${largest}, 95th percentile`, keys.toFixed(0), "", "50 ms"],
    ["the same for Enter", enter.toFixed(0), "", "100 ms"],
    ["layout shift", shift.toFixed(4), "", "0"],
  ]);
}
