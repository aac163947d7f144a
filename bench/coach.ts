// The review on the slow phone, for a player who asks at once: from when the result shows until the story does.
import { chromium, type Page } from "@playwright/test";
import { pageOf } from "@/browser/site/paths";
import { readGoals, readGuesses, readLanguage } from "@/catalog/folder";
import { DEFINITIONS } from "@/lib/games/definitions";
import { GAME_IDS, MAIN_GAME, type GameId } from "@/lib/games/game";
import { challengeAddress } from "@/lib/puzzle/address";
import { interleaved, printTable } from "./figures";
import { mostGuesses } from "./largest";
import { CPU_SLOWDOWN, PHONE, slowDown } from "./slow-phone";
import { BROWSER, startSite } from "./site";

type Case = { locale: string; game: GameId; isGoal: boolean };

const TARGET_MS = 1500;
/** A quick game, during which the coach weighs the whole list for a word that is no goal. */
const PLAYING_MS = 30_000;

type Moments = { start: number; answered: number; end: number };

/** Opens the review as soon as its button shows, and notes when the worker answers. */
const OPEN_REVIEW = `window.opened = (async () => {
  const now = () => performance.timeOrigin + performance.now();
  async function find(selector) {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    return document.querySelector(selector);
  }
  let answered;
  window.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      this.port1.addEventListener("message", ({ data }) => data?.result && (answered = now()));
    }
  };
  const button = await find("[data-review] button");
  const start = now();
  button.click();
  await find("[data-story]");
  return { start, answered, end: now() };
})(); undefined`;

/** `untilLoaded` is from when the result shows until the worker has its scripts and the last move, and may be negative. */
type Parts = { untilLoaded: number; thinking: number; showing: number };

async function timeReview(page: Page, lastMove: string): Promise<Parts> {
  await page.evaluate(OPEN_REVIEW);
  await page.keyboard.type(lastMove);
  const played = await page.evaluate(() => performance.timeOrigin + performance.now());
  await page.keyboard.press("Enter");
  const { start, answered, end } = await page.evaluate<Moments>("window.opened");
  const loaded = await page.workers()[0]!.evaluate(() => {
    const scripts = performance.getEntriesByType("resource") as PerformanceResourceTiming[];
    return performance.timeOrigin + Math.max(0, ...scripts.map(({ responseEnd }) => responseEnd));
  });
  const asked = Math.max(played, loaded);
  return {
    untilLoaded: asked - start,
    thinking: answered - asked,
    showing: end - Math.max(start, answered),
  };
}

export async function run(): Promise<void> {
  const [site, browser] = await Promise.all([startSite(), chromium.launch(BROWSER)]);
  const cases: Case[] = [
    ...["en", "hi"].flatMap((locale) => GAME_IDS.map((game) => ({ locale, game, isGoal: true }))),
    { locale: mostGuesses(), game: MAIN_GAME, isGoal: true },
    { locale: mostGuesses(), game: MAIN_GAME, isGoal: false },
  ];

  async function timeParts({ locale, game, isGoal }: Case, isSlowed: boolean): Promise<Parts> {
    const language = readLanguage(locale);
    const goals = readGoals(language).daily.map(({ spelling }) => spelling);
    const answer = (isGoal ? goals[500] : readGuesses(language).find((word) => !goals.includes(word))) ?? "";
    const { move: kind, boardCount } = DEFINITIONS[game];
    const answers = [answer, ...goals.slice(700, 699 + boardCount.daily)];
    const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
    await page.goto(`${site.url}/${locale}/${pageOf(game)}${challengeAddress(locale, answers)}`);
    await page.locator("dialog").waitFor();
    await page.keyboard.press("Escape");
    const { keys } = language.letters.read(answer);
    const misses = language.letters.alphabet.filter((letter) => !answer.includes(letter));
    const moves =
      kind === "letter"
        ? [...misses.slice(0, 5), ...new Set(keys)]
        : [...[100, 200, 300, 400].map((index) => goals[index] ?? ""), ...answers];
    for (const move of moves.slice(0, -1)) await page.keyboard.type(`${move}\n`);
    // A player pauses at some time, and React loads then.
    await page.waitForFunction(() => Object.keys(document.body).some((key) => key.startsWith("__react")));
    if (!isGoal) await page.waitForTimeout(PLAYING_MS / CPU_SLOWDOWN);
    if (isSlowed) await slowDown(page);
    const took = await timeReview(page, moves.at(-1) ?? "");
    await page.close();
    return took;
  }

  /** Chromium does not slow a worker, and slows a page by keeping a core busy. So the worker is timed apart. */
  async function time(each: Case): Promise<number> {
    const { untilLoaded, showing } = await timeParts(each, true);
    const { thinking } = await timeParts(each, false);
    return Math.max(0, untilLoaded + CPU_SLOWDOWN * thinking) + showing;
  }

  const times = await interleaved(
    3,
    cases.map((each) => () => time(each)),
  );
  printTable([
    ["review of a won game", "ms", "target"],
    ...cases.map(({ locale, game, isGoal }, index) => [
      `${locale} ${game}${isGoal ? "" : ", a word that is no goal"}`,
      times[index]?.toFixed(0) ?? "",
      TARGET_MS,
    ]),
  ]);
  await browser.close();
  site.stop();
}
