// Scripts that a CDN defers, that a proxy blocks, or that the browser is too old to read.
import type { Page } from "@playwright/test";
import { readStrings } from "@/catalog/strings";
import { LOCALES } from "./support/languages";
import { expect, Player, test } from "./support/player";
import { skipRules } from "./support/skip-rules";
import { answerOf } from "./support/words";

const strings = readStrings("en");
const notice = (page: Page) => page.locator("#script-notice");

/** Changes each page on its way, as a proxy would. */
function proxyPages(page: Page, change: (html: string) => string, headers = {}) {
  return page.route("**/*", async (route) => {
    if (!route.request().isNavigationRequest()) return route.fallback();
    const response = await route.fetch();
    const body = change(await response.text());
    await route.fulfill({ response, body, headers: { ...response.headers(), ...headers } });
  });
}

/** Gives each script file a syntax error, as a static block is in Safari 16.3. */
function makeBrowserOld(page: Page) {
  return page.route("**/_next/static/chunks/*.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "class A { static ! {} }" }),
  );
}

test("a game's own script has no lookbehind or static block, which Safari 16.3 cannot read", async ({
  request,
}) => {
  for (const locale of LOCALES) {
    const html = await (await request.get(locale)).text();
    expect(html.match(/\(\?<[=!]|\bstatic\s*\{/), locale).toBeNull();
  }
});

test("behind a CDN that defers every unmarked script, each kind of page works @hosting", async ({
  player,
  page,
}) => {
  await proxyPages(page, (html) =>
    html.replace(/<script(?! data-cfasync="false")/g, '<script type="deferred-text/javascript"'),
  );
  await page.goto("./");
  await player.game.waitFor();
  await player.guess(answerOf());
  expect(await player.copy()).toMatch(/^Wordherd Mastermind EN 359 1\/10/);
  await page.goto("en/stats");
  await expect(page.locator('[data-figure="played"]').first()).toContainText("1");
  await expect(notice(page)).toBeHidden();
  await page.goto("he/nowhere");
  await expect(page.getByRole("heading")).toHaveText(readStrings("he")["site.notFound"]);
});

test("no script file is in a page twice, so none runs twice @hosting", async ({ player, page }) => {
  const repeated = () =>
    page.evaluate(() =>
      [...document.scripts].map(({ src }) => src).filter((src, at, all) => src && all.indexOf(src) < at),
    );
  await player.open();
  await player.guess(answerOf());
  await player.copy();
  expect(await repeated()).toEqual([]);
  await page.goto("en/stats");
  await expect(page.locator('[data-figure="played"]').first()).toContainText("1");
  expect(await repeated()).toEqual([]);
});

// Without `player`, which fails a test at any error in the page.
test.describe("where scripts fail", () => {
  test.beforeEach(async ({ context, now }) => {
    await context.clock.install({ time: new Date(now) });
    await skipRules(context);
  });

  for (const policy of ["script-src 'none'", "script-src 'self'", "default-src 'self'"]) {
    test(`under a proxy's ${policy}, a page says that they are blocked @hosting`, async ({ page }) => {
      await proxyPages(page, (html) => html, { "content-security-policy": policy });
      for (const path of ["en/stats", "en"]) {
        await page.goto(path, { waitUntil: "networkidle" });
        await expect(notice(page)).toHaveText(strings["site.blocked"]);
        await expect(notice(page)).toBeInViewport();
      }
      // The last policy blocks the styles too.
      if (policy.startsWith("script-src")) await expect(page.locator('[data-key="Enter"]')).toBeHidden();
    });
  }

  test("a page whose script files do not come says so", async ({ page }) => {
    await page.route("**/*.js", (route) => route.abort());
    await page.goto("en/stats");
    await expect(notice(page)).toHaveText(strings["site.loadFailed"]);
    await expect(notice(page)).toBeVisible();
  });

  test("an old browser plays, is told the cause, and copies the same result from the board", async ({
    page,
  }) => {
    const player = new Player(page);
    await makeBrowserOld(page);
    await player.open();
    await player.button("Menu").click();
    await expect(player.game).toContainText(strings["site.oldBrowser"]);
    await player.guess("stare", answerOf());
    const copied = await player.copy();
    expect(copied).toMatch(/^Wordherd Mastermind EN 359 2\/10\n\n.*\n🟢{5}/u);
    await expect(player.button("Try again")).toHaveCount(0);
    await expect(notice(page)).toBeHidden();

    await page.goto("en/stats");
    await expect(notice(page)).toHaveText(strings["site.oldBrowser"]);
    await expect(notice(page)).toBeVisible();

    await page.unrouteAll();
    await player.open();
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await player.dialog.waitFor();
    expect(await player.copy()).toBe(copied);
  });

  test("an old browser with no clipboard shows the result selected", async ({ page }) => {
    const player = new Player(page);
    await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    await makeBrowserOld(page);
    await player.open();
    await player.guess(answerOf());
    await page.locator('[data-action="copy"]').click();
    await expect(player.game).toContainText(strings["share.copyByHand"]);
    expect(await page.evaluate(() => String(getSelection()))).toMatch(/^Wordherd Mastermind EN 359 1\/10/);
    await page.locator("textarea").click();
    await expect(page.locator("textarea")).toBeFocused();
  });

  test("an old browser's hint is not awaited for ever", async ({ page }) => {
    const player = new Player(page);
    await makeBrowserOld(page);
    await player.open("en?practice");
    await player.button(strings["coach.hint"]).click();
    await expect(player.game).toContainText(strings["site.oldBrowser"]);
    await expect(player.game).not.toContainText(strings["coach.thinking"]);
    await expect(player.game).not.toContainText(strings["site.loadFailed"]);
  });

  test("a browser from before dialogs shows no dead board", async ({ page }) => {
    await page.addInitScript(() => delete window.HTMLDialogElement);
    await page.goto("en");
    await expect(notice(page)).toHaveText(strings["site.oldBrowser"]);
    await expect(page.locator('[data-key="Enter"]')).toBeHidden();
  });
});
