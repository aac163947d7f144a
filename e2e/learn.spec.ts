import type { Page } from "@playwright/test";
import { readLanguage } from "@/catalog/folder";
import { LESSON_KINDS } from "@/lib/lessons/lesson";
import { makeLesson } from "@/lib/lessons/make-lesson";
import { makeRiddleCode, parseRiddleCode } from "@/lib/lessons/riddle-code";
import { shippedWords, vocabularyOf } from "@/test/lesson-words";
import { violations } from "./support/axe";
import { untilKept } from "./support/offline";
import { expect, test, type Player } from "./support/player";
import { answerOf, TODAY } from "./support/words";

test.use({ viewport: { width: 360, height: 640 } });

function lessonsOf(locale: string) {
  const vocabulary = vocabularyOf(shippedWords(locale), TODAY);
  return LESSON_KINDS.map((kind) => makeLesson(kind, vocabulary)!);
}

function riddleAt(page: Page, locale: string) {
  return parseRiddleCode(locale, page.url().split("#r=")[1], readLanguage(locale).letters)!;
}

function linkTo(...words: string[]) {
  const [answer, ...rows] = words.map(readLanguage("en").letters.read);
  return `en/learn?riddle#r=${makeRiddleCode("en", { answer, rows })}`;
}

const tile = (page: Page, row: number, place: number) =>
  page.locator(`[data-row="${row + 1}"] [data-tile]`).nth(place);
const reply = (page: Page) => page.locator("main").getByRole("status");
const goOn = (page: Page) => page.locator('[data-action="go"]');

type Hands = { press: (row: number, place: number) => Promise<void>; goOn: () => Promise<void> };

const byTouch = (page: Page): Hands => ({
  press: (row, place) => tile(page, row, place).tap(),
  goOn: () => goOn(page).tap(),
});

function byKeyboard(page: Page): Hands {
  const focused = () =>
    page.evaluate(() => [...document.querySelectorAll("[data-tile]")].indexOf(document.activeElement!));
  return {
    async press(row, place) {
      while ((await focused()) < 0) await page.keyboard.press("Tab");
      const length = await page.locator('[data-row="1"] [data-tile]').count();
      const [back, forth] = ["ArrowRight", "ArrowLeft"];
      for (let left; (left = row * length + place - (await focused())) !== 0;)
        await page.keyboard.press(left >= length ? "ArrowDown" : left > 0 ? forth : back);
      await page.keyboard.press("Space");
    },
    async goOn() {
      await expect(goOn(page)).toBeFocused();
      await page.keyboard.press("Enter");
    },
  };
}

/** Goes through the five lessons, with a wrong tile in each, and returns the riddle that follows. */
async function takeLessons({ page, game, locale, scoredRows }: Player, hands: Hands) {
  for (const [index, { rows, targets, kind }] of lessonsOf(locale).entries()) {
    await expect(game).toHaveAttribute("data-lesson", String(index + 1));
    await expect(scoredRows).toHaveCount(rows.length);
    await expect(reply(page)).toBeEmpty();
    await hands.press(0, 0);
    await expect(reply(page)).not.toBeEmpty();
    await expect(game).toHaveAttribute("data-status", "playing");
    if (index === 0) expect(await violations(page)).toEqual([]);
    for (const place of targets) {
      const target = tile(page, rows.length - 1, place);
      if (!(await target.getAttribute("data-mark"))) await hands.press(rows.length - 1, place);
      await expect(target).toHaveAttribute(
        "data-mark",
        kind === "count" ? "miss" : kind === "swap" ? "cow" : "bull",
      );
    }
    await expect(game).toHaveAttribute("data-status", "won");
    await expect(page.locator('[data-reached="lessons"]')).toHaveCount(index === 4 ? 1 : 0);
    if (index === 4) expect(await violations(page)).toEqual([]);
    await hands.goOn();
  }
  await expect(page).toHaveURL(/\?riddle#r=/);
  await expect(game).toHaveAttribute("data-status", "playing");
  expect(await violations(page)).toEqual([]);
  return riddleAt(page, locale).answer.spelling;
}

test.describe("by touch", () => {
  test.use({ hasTouch: true, serviceWorkers: "allow" });

  test("five lessons and a riddle in English, offline after a visit to the game", async ({
    player,
    page,
    context,
  }) => {
    await player.open("en");
    await untilKept(page);
    await context.setOffline(true);
    await player.button("Menu").tap();
    await page.getByRole("link", { name: "Lessons and riddles" }).tap();
    await player.tap(await takeLessons(player, byTouch(page)));
    await expect(player.game).toHaveAttribute("data-status", "won");
    expect(await violations(page)).toEqual([]);
  });

  test("five lessons and a riddle in Hindi", async ({ player, page }) => {
    await player.open("hi/learn");
    await player.tap(await takeLessons(player, byTouch(page)));
    await expect(player.game).toHaveAttribute("data-status", "won");
  });
});

test("five lessons and a riddle in Hebrew, by keyboard alone", async ({ player, page }) => {
  await player.open("he/learn");
  const hands = byKeyboard(page);
  await player.guess(await takeLessons(player, hands));
  await expect(player.game).toHaveAttribute("data-status", "won");
  const solved = page.url();
  await hands.goOn();
  await expect(player.game).toHaveAttribute("data-status", "playing");
  expect(page.url()).not.toBe(solved);
});

test("a lesson does not wait for the whole list, and a riddle says if that fails", async ({
  player,
  page,
}) => {
  const parts = /words-5\.[1-9]/;
  await page.route(parts, (route) => route.abort());
  await player.open("en/learn");
  await expect(player.game).toHaveAttribute("data-lesson", "1");
  await page.getByRole("link", { name: "New riddle" }).click();
  const retry = player.button("Try again");
  await retry.waitFor();
  await page.unroute(parts);
  await retry.click();
  await expect(page).toHaveURL(/#r=/);
});

test("a wrong tap is explained, and Back and reload keep their place", async ({ player, page }) => {
  const [{ rows, targets }] = lessonsOf("en");
  await player.open("en/learn");
  await tile(page, 0, 0).click();
  await expect(reply(page)).toHaveText(
    `${rows[0].keys[0].toUpperCase()} is already ruled out: it is in row 1, which scored nothing.`,
  );
  await tile(page, rows.length - 1, targets[0]).click();
  await player.reload();
  await expect(player.game).toHaveAttribute("data-status", "won");
  await goOn(page).click();
  await expect(page).toHaveURL(/\?lesson=2$/);
  await page.goBack();
  await expect(page.locator('[data-lesson="1"]')).toHaveAttribute("data-status", "won");
  await player.open("en/learn?lesson=9");
  await expect(player.game).toHaveAttribute("data-lesson", "2");
  await page.getByRole("link", { name: "Lesson 1 of 5" }).click();
  await expect(page.locator('[data-lesson="1"]')).toHaveAttribute("data-status", "playing");
  await page.getByRole("link", { name: "Skip to today’s word" }).click();
  await expect(player.game).toHaveAttribute("data-puzzle", String(TODAY));
  await page.goBack();
  await expect(player.game).toHaveAttribute("data-lesson", "1");
});

test("a riddle keeps its notes, can be given up, and is the same for a friend next week", async ({
  player,
  page,
}) => {
  await player.open("en/learn?riddle");
  const { answer } = riddleAt(page, "en");
  const rows = await player.scoredRows.allTextContents();
  const noted = page.locator("[data-tile][data-note]:not(.tile-sure, .tile-implied)");
  await page.locator("[data-bulls] [data-tile][data-do]").first().click();
  await player.reload();
  await expect(noted).toHaveCount(1);
  await player.button("Challenge a friend").click();
  const link = (await page.locator("[data-link]").getAttribute("data-link"))!;
  expect(link).not.toContain(answer.spelling);
  await page.keyboard.press("Escape");
  await player.giveUp();
  await expect(page.getByText(`The word was ${answer.spelling.toUpperCase()}`)).toBeVisible();

  await page.clock.setSystemTime(new Date("2027-01-01T12:00:00Z"));
  const friend = await page.context().newPage();
  await friend.goto(link);
  await expect(friend.locator("[data-status]")).toHaveAttribute("data-status", "playing");
  await expect(friend.locator("[data-bulls]")).toHaveText(rows);
});

test("a wrong guess is told its row, and another word that fits is not wrong", async ({ player, page }) => {
  await player.open(linkTo("stags", "mould", "stabs"));
  await player.guess("trade");
  await expect(page.locator(".toast")).toContainText("That does not fit row 1");
  await page.keyboard.press("Control+Backspace");
  await player.guess("stars");
  await expect(player.game).toHaveAttribute("data-status", "won");
  await expect(page.getByText("“STARS” fits every row too, so it counts.")).toBeVisible();
  await page.getByRole("link", { name: "Milestone reached: Solve a riddle" }).click();
  await expect(page.locator("[data-milestone][data-done]")).toHaveText(["Solve a riddle"]);
});

test("a damaged link says so, and one with a coming daily word asks first", async ({ player, page }) => {
  const link = linkTo(answerOf("en", "colors", TODAY + 20), "stabs");
  const message = page.locator("main").getByRole("alert");
  await page.goto(link.slice(0, -3));
  await expect(message).toHaveText("The link is damaged or cut off.");
  await page.goto(link);
  await expect(message).toContainText("Play it anyway?");
  await expect(player.scoredRows).toHaveCount(0);
  await player.button("Play").click();
  await player.reload();
  await expect(player.scoredRows).toHaveCount(1);
});
