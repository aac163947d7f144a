import { DAY_MS } from "@/lib/puzzle/calendar";
import { audit } from "./support/audit";
import { LOCALES } from "./support/languages";
import { haveWords } from "./support/my-words";
import { untilKept } from "./support/offline";
import { Player } from "./support/player";
import { expect, test } from "./support/profiles";
import { action, addDevice, LIVE } from "./support/server-steps";
import { answerOf, waysToType, wrongWords } from "./support/words";

const NOW = new Date("2026-12-25T12:00:00Z");

const row = ({ page }: Player, word: string) => page.locator(`[data-word="${word}"]`);
const counts = ({ page }: Player) => page.locator("[data-words]");
const afterDays = ({ page }: Player, days: number) => page.clock.setSystemTime(NOW.getTime() + days * DAY_MS);

async function goOver(player: Player, locale = "en") {
  await player.page.goto(`${locale}/words`);
  await action(player, "go").click();
  await expect(player.game).toHaveAttribute("data-status", "playing");
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a word lost in Persian, with English menus, comes back the next day, offline", async ({
    player,
    page,
    context,
  }) => {
    const answer = answerOf("fa", "colors");
    await player.open("fa/colors?ui=en");
    await untilKept(page);
    await context.setOffline(true);
    for (const word of wrongWords("fa", answer, 10))
      if ((await player.game.getAttribute("data-status")) === "playing") await player.tap(word);
    await expect(player.game).toHaveAttribute("data-status", "lost");
    await expect(player.dialog.locator("[data-meaning]")).toContainText(/[a-z]/);
    const meaning = await player.dialog.locator("[data-meaning]").innerText();

    await afterDays(player, 1);
    await page.goto("fa/today");
    await page.getByRole("link", { name: "My words To go over: 1" }).click();
    await action(player, "go").click();
    await expect(page.locator("[data-clue]")).toHaveText(meaning);
    await player.tap(answer);
    await expect(player.game).toHaveAttribute("data-status", "won");
    await expect(page.getByText("It comes back on December 29.")).toBeVisible();
  });
});

test("a word lost before React came is kept, comes back four times, and changes no figure", async ({
  player,
  page,
}) => {
  const answer = answerOf("en", "colors");
  await page.route("**/_next/static/chunks/*.js", (route) => route.abort());
  await player.open("en/colors");
  await player.guess(...wrongWords("en", answer, 6));
  await expect(player.game).toHaveAttribute("data-status", "lost");
  await page.unrouteAll();
  await page.goto("en/words");
  await expect(row(player, answer)).toContainText("December 26");
  await expect(action(player, "go")).toHaveCount(0);
  for (const [days, next] of [
    [1, "December 29"],
    [4, "January 5"],
    [11, "January 26"],
    [32, "learned"],
  ] as const) {
    await afterDays(player, days);
    await goOver(player);
    await expect(page.locator("[data-clue]")).not.toContainText(answer, { ignoreCase: true });
    await player.guess(answer);
    await expect(page.locator("main")).toContainText(next);
  }
  await action(player, "go").click();
  await expect(row(player, answer)).toContainText("Learned");
  await page.goto("en/stats?game=colors");
  await expect(page.locator('[data-figure="played"]')).toContainText("1");
  await page.goto("en/today");
  await expect(page.locator('[data-figure="days"]')).toContainText("0");
});

test("a star in the result keeps a word, and a second tap lets it go", async ({ player, page }) => {
  const answer = answerOf();
  await player.open();
  await player.guess(answer);
  const star = action(player, "star").first();
  for (const isPressed of ["true", "false", "true"]) {
    await star.click();
    await expect(star).toHaveAttribute("aria-pressed", isPressed);
  }
  await page.goto("en/today");
  await player.button("Menu").click();
  await player.dialog.getByRole("link", { name: "My words" }).click();
  await expect(row(player, answer)).toContainText("December 26");
});

test("a game survives a reload, Back and a second tab, and a miss starts its word over", async ({
  player,
  page,
  context,
}) => {
  await haveWords(page, ["crane", "garden"]);
  await goOver(player);
  await expect(player.game).toContainText("1 of 2");
  await player.guess("qqqqq");
  await page.keyboard.type("cr");
  await player.reload();
  await expect(player.scoredRows).toHaveCount(1);
  await player.expectDraft("C R");
  await page.goBack();
  await expect(counts(player)).toHaveAttribute("data-due", "2");
  await expect(row(player, "crane")).toBeHidden();
  await page.goForward();

  const tab = new Player(await context.newPage());
  await goOver(tab);
  await tab.guess("crane");
  await expect(player.game).toHaveAttribute("data-status", "won");
  await player.reload();
  await expect(player.scoredRows).toHaveCount(2);
  await action(player, "go").click();
  await expect(player.game).toContainText("2 of 2");
  await player.giveUp();
  await action(player, "go").click();
  await expect(row(player, "crane")).toContainText("December 28");
  await expect(row(player, "garden")).toContainText("December 26");
});

test("a word without a meaning has its letters as the clue, and one that is removed leaves the board", async ({
  player,
  page,
  context,
}) => {
  await haveWords(page, ["qwxyz", "crane"]);
  await goOver(player);
  await expect(page.locator("[data-clue]")).toHaveText(/another order: .([QWXYZ]\s?){5}/);
  const tab = new Player(await context.newPage());
  await tab.page.goto("en/words");
  await tab.page.getByText("Show the words first").click();
  await row(tab, "qwxyz").locator('[data-action="remove"]').dblclick();
  await expect(player.game).toContainText("1 of 1");
  await action(tab, "undo").click();
  await expect(player.game).toContainText("1 of 2");
});

test("a long list shows more on request, with its meanings", async ({ player, page }) => {
  const words = wrongWords("en", "", 30);
  await haveWords(page, words, "en", 1);
  await page.goto("en/words");
  await expect(page.locator("[data-word]")).toHaveCount(25);
  await player.button("Show more").click();
  await expect(row(player, words[29]).locator("p")).not.toBeEmpty();
});

test("an idiom is typed in its characters", async ({ player, page }) => {
  test.skip(!LOCALES.includes("zh"), "not in this build");
  await haveWords(page, [answerOf("zh")], "zh");
  await goOver(player, "zh");
  await player.compose(waysToType(answerOf("zh")).characters);
  await expect(player.game).toHaveAttribute("data-status", "won");
});

test("a riddle that is given up is kept", async ({ player, page }) => {
  await player.open("en/learn?riddle");
  await player.giveUp();
  await page.goto("en/words");
  await expect(counts(player)).toHaveAttribute("data-words", "1");
});

test("Today leads to the words that are due in another language", async ({ player, page }) => {
  test.skip(!LOCALES.includes("he"), "not in this build");
  await haveWords(page, [answerOf("he")], "he");
  await page.goto("en/today");
  await page.locator('[data-due="1"]').getByText("עברית").click();
  await expect(page).toHaveURL(/he\/words/);
  await expect(counts(player)).toHaveAttribute("data-due", "1");
});

test("the words become flash cards and a pack, follow an export, and go with all data", async ({
  player,
  page,
}) => {
  await haveWords(page, ["crane", "house"]);
  await page.route("**/data/definitions*", (route) => route.abort());
  await page.goto("en/words");
  await player.button("Save as flash cards").click();
  await expect(page.locator("main").getByRole("alert")).toHaveText("The meanings did not load.");
  await page.unrouteAll();
  expect((await player.save("Save as flash cards")).text).toMatch(
    /^#separator:Tab\n.*\n.*\ncrane\t.+\nhouse\t.+\n$/,
  );
  await player.button("Make a pack").click();
  await expect(page.locator('[name="words"]')).toHaveValue(/^crane\t.+\nhouse\t.+$/);
  await expect(page.locator("[data-link]")).toBeVisible();

  await page.goto("en/stats");
  const exported = (await player.save("Export file")).text;
  await action(player, "delete").click();
  await action(player, "confirm").click();
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).not.toContain("word:");
  await page.goto("en/words");
  await expect(page.getByText("No words yet.")).toBeVisible();
  await page.goto("en/stats");
  await page.getByLabel("Or paste it here").fill(exported);
  await action(player, "read").click();
  await expect(page.getByText("My words · 2 words")).toBeVisible();
  await action(player, "confirm").click();
  await expect(action(player, "confirm")).toHaveCount(0);
  await page.goto("en/words");
  await expect(counts(player)).toHaveAttribute("data-due", "2");
});

test("two synced devices share a lost word, its game and its removal", async ({ profile }) => {
  const [phone, laptop] = [await profile({ now: NOW }), await profile({ now: NOW })];
  const answer = answerOf("en", "colors", 358);
  await addDevice(phone, laptop);
  await laptop.page.goto("en/words");
  await phone.open("en/colors?day=358");
  await phone.giveUp();
  await expect(row(laptop, answer)).toContainText("December 26", LIVE);
  for (const device of [phone, laptop]) {
    await afterDays(device, 1);
    await goOver(device);
  }
  await phone.guess("qqqqq");
  await expect(laptop.scoredRows).toHaveCount(1, LIVE);
  await laptop.guess(answer);
  await expect(phone.game).toHaveAttribute("data-status", "won", LIVE);
  for (const device of [phone, laptop]) await action(device, "go").click();
  await action(phone, "remove").click();
  await expect(counts(laptop)).toHaveAttribute("data-words", "0", LIVE);
  for (const device of [phone, laptop]) {
    await device.page.reload({ waitUntil: "load" });
    await expect(device.page.getByText("No words yet.")).toBeVisible();
  }
});

test("the list, a game and its ending are accessible and fit a small phone", async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await haveWords(page, ["understanding"]);
  await haveWords(page, ["crane", "house"], "en", 1);
  await page.goto("en/words");
  await page.getByText("Show the words first").click();
  await action(player, "remove").last().click();
  await audit(player, "list");
  await action(player, "go").click();
  await page.locator("[data-clue]").waitFor();
  await audit(player, "game");
  await player.guess("understanding");
  await expect(action(player, "go")).toBeFocused();
  await audit(player, "ending");
});
