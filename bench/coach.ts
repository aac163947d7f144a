// The review as a player gets it: from the press of the button, with the worker's start, until the table shows.
import { chromium } from "@playwright/test";
import { pageOf } from "@/browser/site/paths";
import { readGoals, readGuesses, readLanguage } from "@/catalog/folder";
import { readStrings } from "@/catalog/strings";
import { DEFINITIONS } from "@/lib/games/definitions";
import { GAME_IDS, MAIN_GAME, type GameId } from "@/lib/games/game";
import { challengeAddress } from "@/lib/puzzle/address";
import { interleaved, printTable } from "./figures";
import { mostGoals, mostGuesses } from "./largest";
import { BROWSER, startSite } from "./site";

type Case = { locale: string; game: GameId; isGoal: boolean };

export async function run(): Promise<void> {
  const [site, browser] = await Promise.all([startSite(), chromium.launch(BROWSER)]);
  const cases: Case[] = [
    ...GAME_IDS.map((game) => ({
      locale: mostGoals(),
      game,
      isGoal: true,
    })),
    { locale: mostGuesses(), game: MAIN_GAME, isGoal: true },
    { locale: mostGuesses(), game: MAIN_GAME, isGoal: false },
  ];

  async function time({ locale, game, isGoal }: Case): Promise<number> {
    const language = readLanguage(locale);
    const strings = readStrings(locale);
    const goals = readGoals(language).daily.map(({ spelling }) => spelling);
    const answer = (isGoal ? goals[500] : readGuesses(language).find((word) => !goals.includes(word))) ?? "";
    const { move: kind, boardCount } = DEFINITIONS[game];
    const page = await browser.newPage({ serviceWorkers: "block" });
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
    await page.locator('[data-action="confirm"]').click();
    const took = await page
      .getByRole("button", { name: strings["coach.review"] })
      .evaluate(async (button: HTMLElement) => {
        const start = performance.now();
        button.click();
        while (!document.querySelector("dialog table")) await new Promise(requestAnimationFrame);
        return performance.now() - start;
      });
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
      1000,
    ]),
  ]);
  await browser.close();
  site.stop();
}
