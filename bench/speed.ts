// The production build on a slow phone, beside an empty Next.js page served the same way.
import { chromium, expect, type Browser, type BrowserContext, type Page } from "@playwright/test";
import { readGoals, readLanguage } from "@/catalog/folder";
import { keptFiles } from "@/e2e/support/offline";
import { MAIN_GAME } from "@/lib/games/game";
import { challengeAddress } from "@/lib/puzzle/address";
import { dailyWords } from "@/lib/puzzle/schedule";
import { startEmptySite } from "./empty-site";
import { interleaved, percentile, printTable } from "./figures";
import { mostGuesses } from "./largest";
import { BROWSER, startSite } from "./site";
import { PHONE, slowDown } from "./slow-phone";

const RUNS = 5;

type Probe = {
  letter?: number;
  scored?: number;
  press?: string;
  shift: number;
  keys: [key: string, time: number][];
};
declare const probe: Probe;

/** Notes the first frame in which each thing shows, every layout shift, and each key's time until the next paint. */
const PROBE = `
  window.probe = { shift: 0, keys: [] };
  const signs = {
    letter: () => document.querySelector("[data-tile]")?.textContent,
    scored: () => document.querySelector("[data-bulls]"),
  };
  (function watch() {
    if (probe.press && !probe.letter && performance.getEntriesByName("first-contentful-paint").length)
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: probe.press, bubbles: true }));
    for (const name in signs) if (!probe[name] && signs[name]()) probe[name] = performance.now();
    requestAnimationFrame(watch);
  })();
  new PerformanceObserver((list) => list.getEntries().forEach((shift) => shift.hadRecentInput || (probe.shift += shift.value)))
    .observe({ type: "layout-shift", buffered: true });
  addEventListener("keydown", ({ key, timeStamp }) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => probe.keys.push([key, performance.now() - timeStamp]);
    port2.postMessage(0);
  }), true);`;

async function slowPage(context: BrowserContext, url: string): Promise<Page> {
  const page = await context.newPage();
  await page.addInitScript(PROBE);
  await slowDown(page);
  await page.goto(url, { waitUntil: "commit" });
  return page;
}

async function firstVisit<Result>(
  browser: Browser,
  url: string,
  action: (page: Page) => Promise<Result>,
): Promise<Result> {
  const context = await browser.newContext(PHONE);
  try {
    return await action(await slowPage(context, url));
  } finally {
    await context.close();
  }
}

async function timeOf(page: Page, sign: keyof Probe): Promise<number> {
  return Number(
    await (await page.waitForFunction((name) => probe[name], sign, { polling: 100 })).jsonValue(),
  );
}

/** From the first paint on, presses a key in every frame until it shows. */
async function typeUntilShown(page: Page, key: string): Promise<number> {
  await page.evaluate((pressed) => (probe.press = pressed), key);
  return timeOf(page, "letter");
}

/** Types one guess as soon as there is a board to see. It is scored only if no key is lost. */
async function guessAtOnce(page: Page, word: string): Promise<number> {
  await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length);
  await page.keyboard.type(`${word}\n`);
  return timeOf(page, "scored");
}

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
    await page.evaluate((address) => location.assign(address), challengeAddress(locale, [answer]));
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
async function returnVisit(browser: Browser, url: string): Promise<number> {
  const context = await browser.newContext(PHONE);
  const first = await context.newPage();
  await first.addInitScript(`Date = class extends Date {
    constructor(...parts) { super(...(parts.length ? parts : [Date.now()])); }
    static now() { return super.now() - 86400000; }
  }`);
  await first.goto(url);
  const number = Number(await first.locator("[data-puzzle]").getAttribute("data-puzzle"));
  await first.keyboard.type(`${dailyWords("en", MAIN_GAME, readGoals(readLanguage("en")), number).join()}\n`);
  await first.locator('[data-status="won"]').waitFor();
  await expect.poll(async () => (await keptFiles(first)).join(), { timeout: 30_000 }).toContain("/offline.");
  await first.close();
  const time = await guessAtOnce(await slowPage(context, url), "stare");
  await context.close();
  return time;
}

export async function run(): Promise<void> {
  const [site, empty, browser] = [await startSite(), await startEmptySite(), await chromium.launch(BROWSER)];
  const [english, largest] = [`${site.url}/en`, mostGuesses()];
  const [floor = NaN, letter = NaN, largestLetter = NaN, scored = NaN, again = NaN] = await interleaved(
    RUNS,
    [
      () => firstVisit(browser, empty.url, (page) => typeUntilShown(page, "a")),
      () => firstVisit(browser, english, (page) => typeUntilShown(page, "a")),
      () => firstVisit(browser, `${site.url}/${largest}`, (page) => typeUntilShown(page, "h")),
      () => firstVisit(browser, english, (page) => guessAtOnce(page, "stare")),
      () => returnVisit(browser, english),
    ],
  );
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

  const row = (name: string, time: number, target: string): string[] => [
    name,
    time.toFixed(0),
    (time / floor).toFixed(2),
    target,
  ];
  printTable([
    ["slow phone", "ms", "ratio", "target"],
    row("empty page: a letter shows", floor, ""),
    row("first visit: a letter shows", letter, "0.45"),
    row(`the same in ${largest}`, largestLetter, ""),
    row("first visit: a guess is scored", scored, "0.65"),
    row("return visit: a guess is scored", again, "0.45"),
    [`key to paint in ${largest}, 95th percentile`, keys.toFixed(0), "", "50 ms"],
    ["the same for Enter", enter.toFixed(0), "", "100 ms"],
    ["layout shift", shift.toFixed(4), "", "0"],
  ]);
}
