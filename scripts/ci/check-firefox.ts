// `npm run check:firefox`: plays games in a stock Firefox. Playwright drives only its own build, so this uses Puppeteer.
import assert from "node:assert/strict";
import { launch, type Page } from "puppeteer-core";
import { answerOf, screenKeys, wrongWords } from "@/e2e/support/words";
import { CHECKOUT } from "../setup/checkout.js";
import { SERVE, withServer } from "./server";
import { plainEnv, scratchFolder } from "./shell";

const FIREFOX = process.env.FIREFOX_PATH ?? "/usr/bin/firefox-esr";

async function win(page: Page, site: URL, locale: string, by: "keys" | "taps"): Promise<void> {
  await page.goto(new URL(locale, site).href);
  const number = await (
    await page.waitForSelector("[data-puzzle]")
  )?.evaluate((game) => game.getAttribute("data-puzzle"));
  const answer = answerOf(locale, "mastermind", Number(number));
  for (const word of [...wrongWords(locale, answer, 1), answer]) {
    if (by === "keys") await page.keyboard.type(`${word}\n`);
    else for (const key of [...screenKeys(locale, word), "Enter"]) await page.click(`[data-key="${key}"]`);
  }
  await page.waitForSelector('[data-status="won"]');
  // A meaning that arrives late moves the button.
  await page.waitForSelector('[data-action="copy"]');
  await page.waitForNetworkIdle();
  await page.locator('[data-action="copy"]').click();
  await page.waitForSelector('[data-action="copy"] svg');
  await page.locator("dialog [aria-expanded]").click();
  await page.locator("dialog section [aria-expanded]").click();
  await page.waitForSelector("dialog table");
  // Firefox reports a download from the service worker as an error if its page is left meanwhile.
  await page.waitForNetworkIdle();
  await page.reload();
  await page.waitForSelector('[data-status="won"]');
  assert.equal((await page.$$("[data-bulls]")).length, 2);
}

await withServer(
  SERVE,
  { cwd: CHECKOUT, env: plainEnv({ WORDHERD_DATA: scratchFolder() }) },
  async (site) => {
    const browser = await launch({ browser: "firefox", executablePath: FIREFOX });
    try {
      const errors: unknown[] = [];
      // A tab each, so that the first is not left while it loads.
      const newTab = async (): Promise<Page> =>
        (await browser.newPage()).on("pageerror", (error) => errors.push(error));
      await win(await newTab(), site, "en", "keys");
      await win(await newTab(), site, "he", "taps");
      assert.deepEqual(errors, []);
      console.log(`${await browser.version()} wins in English and Hebrew, copies, reviews and reloads.`);
    } finally {
      await browser.close();
    }
  },
);
