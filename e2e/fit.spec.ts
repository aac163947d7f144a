import type { Page } from "@playwright/test";
import { pageOf } from "@/browser/site/paths";
import { translator } from "@/catalog/strings";
import { GAME_IDS, MAIN_GAME } from "@/lib/games/game";
import { shared } from "../test/chats";
import { violations } from "./support/axe";
import { misfits } from "./support/fit";
import { LOCALES, PLAYED } from "./support/languages";
import { havePlayed } from "./support/past-games";
import { expect, test, type Player } from "./support/player";
import { answerOf, wrongWords } from "./support/words";

test.use({ viewport: { width: 360, height: 640 }, contextOptions: { reducedMotion: "reduce" } });

/** Today's game cannot be given up. */
const DAY = 358;

/** As the browser's own setting does, so that media queries follow too. */
async function enlargeText(page: Page, percent: number) {
  const device = await page.context().newCDPSession(page);
  await device.send("Page.setFontSizes", { fontSizes: { standard: (16 * percent) / 100 } });
}

async function checkDialog(player: Player, name: string, wholeWords = false) {
  await player.dialog.getByRole("heading").first().waitFor();
  expect.soft(await misfits(player.dialog, { wholeWords }), name).toEqual([]);
}

async function checkGamePage(player: Player, locale: string, wholeWords: boolean) {
  const { page } = player;
  const t = translator(locale);
  await player.open(`${locale}?day=${DAY}`);
  for (const part of [".site-header", ".tabs"])
    expect.soft(await misfits(page.locator(part), { wholeWords }), part).toEqual([]);
  for (const name of ["help", "menu", "language"]) {
    await page.locator(`header [data-open="${name}"]`).click();
    await checkDialog(player, name, wholeWords);
    await page.keyboard.press("Escape");
    await player.dialog.waitFor({ state: "hidden" });
  }
  await player.tap(...wrongWords(locale, answerOf(locale, MAIN_GAME, DAY), 1));
  await expect(player.scoredRows).toHaveCount(1);
  await player.button(t("game.giveUp")).click();
  await checkDialog(player, "give up", wholeWords);
  await player.dialog.locator('[data-action="confirm"]').click();
  await player.openReviewTable();
  await checkDialog(player, "result");
}

test("the measure finds each kind of misfit", async ({ page }) => {
  await page.setContent(`<html lang="en"><button style="margin-left: 350px">far</button>
    <a style="display: block; width: 9px">wide</a><p style="width: 30px; overflow-wrap: anywhere">broken</p>
    <input aria-label="small" style="font-size: 14px">`);
  expect(
    (await misfits(page.locator("body"), { wholeWords: true })).map((fault) => fault.split(":")[0]),
  ).toEqual(["scrolls sideways", "off the screen", "under 16 px", "spills", "breaks inside “broken”"]);
});

for (const locale of PLAYED)
  test(`the header, the tabs and every dialog in ${locale} fit 360 px`, ({ player }) =>
    checkGamePage(player, locale, true));

for (const locale of ["ml", "si"].filter((code) => LOCALES.includes(code)))
  test(`the keys of ${locale} are nearly of one width, wide letters too`, async ({ player, page }) => {
    await player.open(locale);
    const widths = await page
      .locator(".key:not(.key-wide)")
      .evaluateAll((keys) => keys.map((key) => key.getBoundingClientRect().width));
    expect(Math.max(...widths) / Math.min(...widths)).toBeLessThan(1.15);
  });

test.describe("at 320 px", () => {
  test.use({ viewport: { width: 320, height: 568 } });

  const CASES = [
    ["en/herd?practice&counts&length=8", ["mountain", "wherever"]],
    ["ta/herd", ["சந்தோஷம்", "சொற்றொடர்"]],
    ["ja", wrongWords("ja", answerOf("ja"), 2)],
    ["zh", wrongWords("zh", answerOf("zh"), 2)],
  ] as const;
  for (const [path, words] of CASES)
    test(`in ${path} no text is under 12 px or wider than its tile, and axe finds nothing`, async ({
      player,
      page,
    }) => {
      await player.open(path);
      await player.tap(...words);
      await player.scoredRows.nth(1).waitFor();
      const faults = await page.locator("body :visible:not(.sr-only)").evaluateAll((elements) =>
        elements.flatMap((element) => {
          if (element.children.length > 0 || !element.textContent) return [];
          const [text, tile] = [document.createRange(), element.closest(".tile")];
          text.selectNodeContents(element);
          const spills = tile && text.getBoundingClientRect().width > tile.getBoundingClientRect().width;
          return spills || parseFloat(getComputedStyle(element).fontSize) < 12 ? element.outerHTML : [];
        }),
      );
      expect([faults, await violations(page)]).toEqual([[], []]);
    });
});

test("the tabs grow with the text", async ({ player, page }) => {
  const size = () => page.locator(".tabs").evaluate((tabs) => parseFloat(getComputedStyle(tabs).fontSize));
  await player.open();
  const usual = await size();
  await enlargeText(page, 200);
  await expect.poll(size).toBeGreaterThanOrEqual(2 * usual);
});

for (const percent of [150, 200]) {
  test(`with the text at ${percent}% the game's dialogs fit`, async ({ player, page }) => {
    await enlargeText(page, percent);
    await checkGamePage(player, "en", false);
    await expect(page.locator("html")).toHaveCSS("font-size", `${(16 * percent) / 100}px`);
  });
}

const GAME_PAGES = GAME_IDS.flatMap((game) => ["", "?practice"].map((query) => pageOf(game) + query));

for (const percent of [100, 150, 200]) {
  test(`with the text at ${percent}% every page fits, and no field has small text`, async ({
    player,
    page,
  }) => {
    const check = async (name: string) => expect.soft(await misfits(page.locator("body")), name).toEqual([]);
    async function paste(text: string) {
      await page.getByLabel("Or paste it here").fill(text);
      await player.button("Read it").click();
    }
    await havePlayed(page, [{ number: 357 }, { number: 358 }, { number: 350, mode: "archive" }]);
    await enlargeText(page, percent);
    for (const path of GAME_PAGES) {
      await player.open(`en/${path}`);
      await check(path);
    }
    for (const path of ["today", "words", "archive", "create", "about", "offline", "nowhere"]) {
      await page.goto(`en/${path}`, { waitUntil: "networkidle" });
      await check(path);
    }

    await page.goto("en/stats?game=colors");
    await page.getByText("Show as a table").click();
    await player.button("Transfer link").click();
    await player.button("Copy link").waitFor();
    await check("stats");
    await player.button("Delete all my data").click();
    await checkDialog(player, "delete");
    await player.button("Cancel").click();
    await paste(
      '{"winDistribution":[0,1,4],"gamesFailed":2,"totalGames":7,"currentStreak":1,"bestStreak":3}',
    );
    await checkDialog(player, "import");

    await page.goto("en/league", { waitUntil: "networkidle" });
    await paste(`12/24/26, 7:02 PM - Ada: ${shared(358, 3)}`);
    await page.locator('[data-action="confirm"]').waitFor();
    await check("the league's preview");
    await page.locator('[data-action="confirm"]').click();
    await page.locator("[data-player]").waitFor();
    await check("league");
    await player.button("Edit players").click();
    await checkDialog(player, "players");
  });
}

test("on a phone on its side no key or button is under the notch", async ({ player, page, context }) => {
  const [width, inset] = [852, 59];
  await page.setViewportSize({ width, height: 393 });
  const device = await context.newCDPSession(page);
  await device.send("Emulation.setSafeAreaInsetsOverride", {
    insets: { left: inset, right: inset, bottom: 21 },
  });
  for (const game of GAME_IDS) {
    await player.open(`en/${pageOf(game)}`);
    const boxes = await page
      .locator("[data-key], header button, header a, nav a")
      .filter({ visible: true })
      .evaluateAll((controls) => controls.map((control) => control.getBoundingClientRect().toJSON()));
    expect(boxes.length).toBeGreaterThan(26);
    expect(
      boxes.filter(({ left, right, bottom }) => left < inset || right > width - inset || bottom > 393 - 21),
    ).toEqual([]);
  }
});
