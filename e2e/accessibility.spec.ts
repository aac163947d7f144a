import type { Page } from "@playwright/test";
import { readStrings } from "@/catalog/strings";
import { violations } from "./support/axe";
import { expect, test } from "./support/player";
import { answerOf, wrongWords } from "./support/words";

const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const LOOKS = [
  { colorScheme: "light", contrast: "normal", forcedColors: "none" },
  { colorScheme: "dark", contrast: "normal", forcedColors: "none" },
  { colorScheme: "light", contrast: "high", forcedColors: "none" },
  { colorScheme: "dark", contrast: "high", forcedColors: "none" },
  { colorScheme: "light", contrast: "normal", forcedColors: "active" },
] as const;
const CHAT =
  "25.12.26, 19:02 - Ada: Wordherd Colors EN 359 1/6\n\n🟩🟩🟩🟩🟩\n25.12.26, 19:03 - Bo: Wordherd Colors EN 359 2/6\n\n🟩🟩🟩🟩🟩";

test.use({ viewport: { width: 375, height: 667 }, reducedMotion: "reduce" });
test.describe.configure({ timeout: 240_000 });

/** Runs axe on what is on the screen, in every look. */
async function audit(page: Page, screen: string) {
  for (const [index, { contrast, ...media }] of LOOKS.entries()) {
    await page.emulateMedia(media);
    await page.locator("html").evaluate((html, value) => (html.dataset.contrast = value), contrast);
    // The looks differ only in color, so the other rules need to run once.
    const found = await violations(page, index === 0 ? TAGS : ["color-contrast", "link-in-text-block"]);
    expect.soft(found.slice(0, 3), `${screen}, ${Object.values(media)}, ${contrast}`).toEqual([]);
  }
}

for (const locale of ["en", "he"]) {
  const strings = readStrings(locale);

  test(`the games and their dialogs in ${locale} have no violation`, async ({ player, page }) => {
    await player.open(`${locale}?practice`);
    // Practice never deals one of the day's words.
    await player.guess(...answerOf(locale, "herd").split(" ").slice(0, 3));
    for (const [place, taps] of [
      [0, 2],
      [1, 3],
      [5, 3],
    ])
      await page.locator("[data-bulls] [data-tile]").nth(place).click({ clickCount: taps, force: true });
    await player.guess("");
    await audit(page, "Mastermind Letters");
    for (const name of [
      strings["help.title"],
      strings["site.menu"],
      strings["stats.title"],
      new RegExp(`^${strings["site.language"]}`),
    ]) {
      await player.button(name).click();
      await player.dialog.waitFor();
      await audit(page, String(name));
      await page.keyboard.press("Escape");
    }

    const answer = answerOf(locale, "colors");
    await player.open(`${locale}/colors`);
    await player.guess(...wrongWords(locale, answer, 3));
    await expect(player.scoredRows).toHaveCount(3);
    await audit(page, "Colors");
    await player.guess(answer);
    await player.openReviewTable();
    await audit(page, "the result and its review");

    await player.open(`${locale}/wordguess`);
    await page.keyboard.type("eatn");
    await page.locator("[data-key][data-mark]").first().waitFor();
    await audit(page, "Wordguess");

    for (const address of ["", "?practice&boards=8&counts"]) {
      await player.open(`${locale}/herd${address}`);
      await player.guess(...wrongWords(locale, "", 2));
      await expect(page.locator("[data-row='3']").first()).toBeVisible();
      await audit(page, `Herd${address}`);
    }
  });

  test(`the other pages in ${locale} have no violation`, async ({ player, page }) => {
    const visit = (path: string) => page.goto(`${locale}/${path}`, { waitUntil: "networkidle" });
    await visit("stats");
    await page.getByLabel(strings["import.file"]).setInputFiles("test/fixtures/export-1.json");
    await player.dialog.waitFor();
    await audit(page, "the import");
    await player.button(strings["import.confirm"]).click();
    await player.dialog.getByRole("alert").waitFor();
    await page.keyboard.press("Escape");
    await player.button(strings["data.transfer"]).click();
    await player.button(strings["share.copyLink"]).waitFor();
    await audit(page, "the statistics");

    await visit("create");
    await page.getByRole("textbox").fill(answerOf(locale));
    await page.keyboard.press("Enter");
    await page.getByRole("img", { name: strings["share.qr"] }).waitFor();
    await audit(page, "a challenge");

    await visit("league");
    await page
      .locator('input[type="file"]')
      .setInputFiles({ name: "chat.txt", mimeType: "text/plain", buffer: Buffer.from(CHAT) });
    await page.getByRole("table").waitFor();
    await audit(page, "the league");

    for (const path of ["archive", "about", "offline", "colors?day=0", "nowhere"]) {
      await visit(path);
      await audit(page, path);
    }
  });
}

for (const [name, viewport] of Object.entries({
  "at 200% zoom": { width: 640, height: 360 },
  "on a small phone's side": { width: 568, height: 320 },
})) {
  test(`a game is played ${name}, with nothing out of reach`, async ({ player, page }) => {
    await page.setViewportSize(viewport);
    await player.open();
    await player.tap(...wrongWords("en", answerOf(), 9));
    for (const part of [player.draft.first(), player.key("Enter"), player.key("p"), player.button("Menu")])
      await expect(part).toBeInViewport({ ratio: 0.9 });
    expect(await page.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight])).toEqual([
      viewport.width,
      viewport.height,
    ]);
    await player.tap(answerOf());
    expect(await player.copy()).toContain("10/10");
  });
}

test("the focus is never lost: it returns from a dialog, and leaves a button that goes away", async ({
  player,
  page,
}) => {
  await player.open("en?practice");
  await page.keyboard.press("Tab");
  await player.button("Menu").press("Enter");
  await player.dialog.waitFor();
  await page.keyboard.press("Escape");
  await expect(player.button("Menu")).toBeFocused();
  await player.button("Give up").press("Enter");
  await player.dialog.getByRole("button", { name: "Give up" }).press("Enter");
  await expect(player.dialog.getByRole("heading")).toHaveText("Not this time");
  await expect(player.dialog.getByRole("heading")).toBeFocused();
  await player.dialog.getByRole("button", { name: "Play again" }).press("Enter");
  await expect(page.getByRole("textbox")).toBeFocused();
});
