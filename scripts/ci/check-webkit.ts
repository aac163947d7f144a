// `npm run check:webkit`: wins, reloads and copies in WebKitGTK, then again with the server stopped.
import { expect } from "@playwright/test";
import { answerOf, screenKeys, wrongWords } from "@/e2e/support/words";
import type { GameId } from "@/lib/games/game";
import { CHECKOUT } from "../setup/checkout.js";
import { SERVE, withServer } from "./server";
import { plainEnv, scratchFolder } from "./shell";
import { KEYS, LONG_WAIT, withWebKit, type Browser } from "./webdriver";

const PLAYERS = [
  { locale: "en", direction: "ltr", by: "keys" },
  { locale: "he", direction: "rtl", by: "taps" },
] as const;
type Player = (typeof PLAYERS)[number];

const COPY = '[data-action="copy"]';
const CACHED_URLS = `caches.keys()
  .then((names) => Promise.all(names.map(async (name) => (await caches.open(name)).keys())))
  .then((requests) => requests.flat().map(({ url }) => url).join())`;

function expectCount(browser: Browser, selector: string, count: number): Promise<void> {
  return expect
    .poll(() => browser.evaluate(`document.querySelectorAll('${selector}').length`), {
      ...LONG_WAIT,
      message: selector,
    })
    .toBe(count);
}

/** A page may not read the clipboard, so this pastes into a field of its own. */
async function paste(browser: Browser): Promise<unknown> {
  await browser.evaluate(`(() => {
    const field = Object.assign(document.createElement("textarea"), { id: "pasted" });
    document.querySelector('${COPY}').after(field);
    field.focus();
  })()`);
  await browser.press(KEYS.control, "v");
  return browser.evaluate(`document.querySelector("#pasted").value`);
}

async function play(browser: Browser, page: URL, game: GameId, player: Player): Promise<void> {
  await browser.open(page);
  await expectCount(browser, `[dir="${player.direction}"]:root [data-puzzle]`, 1);
  const number = Number(await browser.evaluate(`document.querySelector("[data-puzzle]").dataset.puzzle`));
  // A game's rules open once, in whichever language it is first played.
  if (player === PLAYERS[0]) {
    await expectCount(browser, "dialog[open]", 1);
    await browser.press(KEYS.escape);
    await expectCount(browser, "dialog[open]", 0);
  }

  const answer = answerOf(player.locale, game, number);
  for (const [index, word] of [...wrongWords(player.locale, answer, 1), answer].entries()) {
    const keys = screenKeys(player.locale, word);
    if (player.by === "keys") for (const key of [...keys, KEYS.enter]) await browser.press(key);
    else for (const key of [...keys, "Enter"]) await browser.click(`[data-key="${key}"]`);
    await expectCount(browser, "[data-row][data-bulls]", index + 1);
  }
  await expectCount(browser, '[data-status="won"]', 1);
  await expectCount(browser, `dialog[open] ${COPY}`, 1);
  // By a key: WebDriver clicks where the button was, and a meaning that arrives late moves it.
  await browser.evaluate(`document.querySelector('dialog[open] ${COPY}').focus()`);
  await browser.press(KEYS.enter);
  // The tick shows once the clipboard has the text.
  await expectCount(browser, `dialog[open] ${COPY} svg`, 1);
  expect(await paste(browser)).toMatch(new RegExp(`Wordherd .*${player.locale.toUpperCase()} ${number} 2/`));

  // Before the reload: WebKit never finishes a first registration whose page goes away in the middle of it.
  await expect
    .poll(() => browser.evaluate(CACHED_URLS), LONG_WAIT)
    .toContain(`/${player.locale}/data/offline.`);
  await browser.reload();
  await expectCount(browser, '[data-status="won"]', 1);
  await expectCount(browser, "[data-row][data-bulls]", 2);
}

await withWebKit(async (browser) => {
  const offline: [URL, Player][] = [];
  await withServer(
    SERVE,
    { cwd: CHECKOUT, env: plainEnv({ WORDHERD_DATA: scratchFolder() }) },
    async (site) => {
      for (const player of PLAYERS) {
        const page = `${site.href.replace(/\/$/, "")}/${player.locale}`;
        await play(browser, new URL(page), "mastermind", player);
        offline.push([new URL(`${page}/colors`), player]);
      }
    },
  );
  for (const [page, player] of offline) await play(browser, page, "colors", player);
  console.log(
    `WebKit ${browser.version} wins, copies and reloads in English and Hebrew, online and offline.`,
  );
});
