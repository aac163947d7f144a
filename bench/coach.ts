// The review on the slow phone, for a player who asks at once: from when the result shows until the story does.
import { chromium, type Page } from "@playwright/test";
import { pageOf } from "@/browser/site/paths";
import { readGoals, readGuesses, readLanguage } from "@/catalog/folder";
import { readStrings } from "@/catalog/strings";
import { DEFINITIONS } from "@/lib/games/definitions";
import { GAME_IDS, MAIN_GAME, type GameId } from "@/lib/games/game";
import { challengeAddress } from "@/lib/puzzle/address";
import { interleaved, printTable } from "./figures";
import { mostGuesses } from "./largest";
import { CPU_SLOWDOWN, PHONE, slowDown } from "./phone";
import { BROWSER, startSite } from "./site";

type Case = { locale: string; game: GameId; isGoal: boolean };

const TARGET_MS = 1500;

type Moments = { start: number; answered: number; end: number };

/** Gives up, opens the review as soon as its button shows, and notes when the worker answers. */
const OPEN_REVIEW = `(async () => {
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
  (await find('[data-action="confirm"]')).click();
  const button = await find("[data-review] button");
  const start = now();
  button.click();
  await find("[data-story]");
  return { start, answered, end: now() };
})()`;

/** The worker's time, from when its scripts have arrived, counts as if it were slowed too. */
async function timeReview(page: Page): Promise<number> {
  const { start, answered, end } = await page.evaluate<Moments>(OPEN_REVIEW);
  const loaded = await page.workers()[0]?.evaluate(() => {
    const scripts = performance.getEntriesByType("resource") as PerformanceResourceTiming[];
    return performance.timeOrigin + Math.max(0, ...scripts.map(({ responseEnd }) => responseEnd));
  });
  const thinking = answered - (loaded ?? start);
  return end - start + (CPU_SLOWDOWN - 1) * thinking;
}

export async function run(): Promise<void> {
  const [site, browser] = await Promise.all([startSite(), chromium.launch(BROWSER)]);
  const cases: Case[] = [
    ...["en", "hi"].flatMap((locale) => GAME_IDS.map((game) => ({ locale, game, isGoal: true }))),
    { locale: mostGuesses(), game: MAIN_GAME, isGoal: true },
    { locale: mostGuesses(), game: MAIN_GAME, isGoal: false },
  ];

  async function time({ locale, game, isGoal }: Case): Promise<number> {
    const language = readLanguage(locale);
    const strings = readStrings(locale);
    const goals = readGoals(language).daily.map(({ spelling }) => spelling);
    const answer = (isGoal ? goals[500] : readGuesses(language).find((word) => !goals.includes(word))) ?? "";
    const { move: kind, boardCount } = DEFINITIONS[game];
    const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
    await page.goto(
      `${site.url}/${locale}/${pageOf(game)}${challengeAddress(locale, [answer, ...goals.slice(700, 699 + boardCount.daily)])}`,
    );
    await page.locator("dialog").waitFor();
    await page.keyboard.press("Escape");
    const moves =
      kind === "letter"
        ? language.letters.alphabet.slice(0, 5)
        : [100, 200, 300, 400, 600].map((index) => goals[index] ?? "");
    for (const move of moves) await page.keyboard.type(`${move}\n`);
    await page.getByRole("button", { name: strings["game.giveUp"] }).click();
    await slowDown(page);
    const took = await timeReview(page);
    await page.close();
    return took;
  }

  const times = await interleaved(
    3,
    cases.map((each) => () => time(each)),
  );
  printTable([
    ["review of five moves", "ms", "target"],
    ...cases.map(({ locale, game, isGoal }, index) => [
      `${locale} ${game}${isGoal ? "" : ", a word that is no goal"}`,
      times[index]?.toFixed(0) ?? "",
      TARGET_MS,
    ]),
  ]);
  await browser.close();
  site.stop();
}
