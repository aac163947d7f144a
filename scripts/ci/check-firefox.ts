// `npm run check:firefox`: plays games in a stock Firefox. Playwright drives only its own build, so this uses Puppeteer.
import assert from "node:assert/strict";
import { launch, type Page } from "puppeteer-core";
import { readGoals, readLanguage } from "@/catalog/folder";
import { keysFor } from "@/lib/letters/keyboard";
import { dailyWords } from "@/lib/puzzle/schedule";
import { CHECKOUT } from "../setup/checkout.js";
import { withServer } from "./server";

const FIREFOX = process.env.FIREFOX_PATH ?? "/usr/bin/firefox-esr";

async function win(page: Page, site: URL, locale: string, by: "keys" | "taps"): Promise<void> {
  const language = readLanguage(locale);
  await page.goto(new URL(locale, site).href);
  const number = await (
    await page.waitForSelector("[data-puzzle]")
  )?.evaluate((game) => game.getAttribute("data-puzzle"));
  const goals = readGoals(language);
  const [answer = ""] = dailyWords(locale, "mastermind", goals, Number(number));
  const miss = goals.daily.find(({ spelling }) => spelling !== answer)?.spelling ?? "";
  for (const word of [miss, answer]) {
    const keys = [
      ...(keysFor(language.settings.keyboards[0], language.letters)(language.letters.read(word)) ?? []),
      "Enter",
    ];
    if (by === "keys") await page.keyboard.type(`${word}\n`);
    else for (const key of keys) await page.click(`[data-key="${key}"]`);
  }
  await page.waitForSelector('[data-status="won"]');
  await page.locator('[data-action="copy"]').click();
  await page.waitForSelector('[data-action="copy"] svg');
  await page.locator("dialog [aria-expanded]").click();
  await page.locator("dialog section [aria-expanded]").click();
  await page.waitForSelector("dialog table");
  await page.reload();
  await page.waitForSelector('[data-status="won"]');
  assert.equal((await page.$$("[data-bulls]")).length, 2);
}

await withServer(
  ["node", "cli/wordherd.js", "serve", "--host", "127.0.0.1", "--port", "0"],
  { cwd: CHECKOUT },
  async (site) => {
    const browser = await launch({ browser: "firefox", executablePath: FIREFOX });
    try {
      const page = await browser.newPage();
      const errors: unknown[] = [];
      page.on("pageerror", (error) => errors.push(error));
      await win(page, site, "en", "keys");
      await win(page, site, "he", "taps");
      assert.deepEqual(errors, []);
      console.log(`${await browser.version()} wins in English and Hebrew, copies, reviews and reloads.`);
    } finally {
      await browser.close();
    }
  },
);
