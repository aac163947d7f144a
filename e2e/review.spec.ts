import type { Locator } from "@playwright/test";
import { readStrings } from "@/catalog/strings";
import { challengeAddress } from "@/lib/puzzle/address";
import { violations } from "./support/axe";
import { expect, test, type Player } from "./support/player";
import { answerOf, wrongWords } from "./support/words";

const score = (player: Player): Locator => player.dialog.locator("[data-score]");
const part = (player: Player, name: string): Locator => player.dialog.locator(`[data-story="${name}"]`);

/** The second guess is an anagram of the first that the first row has ruled out. */
async function winWithAWastedGuess(player: Player): Promise<void> {
  await player.open(`en/colors${challengeAddress("en", ["mound"])}`);
  await player.guess("stare", "tears", "mound");
}

for (const locale of ["en", "he"]) {
  const strings = readStrings(locale);

  test(`in ${locale} the story leads to its table and to playing on, which leaves the day's game alone`, async ({
    player,
    page,
  }) => {
    const answer = answerOf(locale, "colors");
    const guesses = wrongWords(locale, answer, 5);
    await player.open(`${locale}/colors`);
    await player.guess(...guesses, answer);
    await expect(score(player)).toHaveText(/6 · .*\d/);
    const shared = await player.copy();
    await player.button(strings["coach.review"]).click();
    await expect(part(player, "hardness")).toHaveText(/\d\.\d/);
    await expect(part(player, "left").getByRole("listitem")).toHaveCount(6);
    await expect(part(player, "best")).toContainText(strings["review.best"]);
    await expect(player.dialog.getByRole("table")).toHaveCount(0);
    await player.button(strings["review.table"]).click();
    await expect(player.dialog.getByRole("rowheader")).toHaveCount(6);
    expect(await violations(page)).toEqual([]);

    const costly = await part(player, "costliest").locator("h3 bdi").innerText();
    const row = (await player.dialog.getByRole("rowheader").allInnerTexts()).indexOf(costly);
    await player.button(strings["review.playOn"]).click();
    await page.waitForURL(/\?replay=/);
    await player.reload();
    await expect(player.game).toHaveAttribute("data-status", "playing");
    await expect(page.locator("[data-row]:has([data-mark])")).toHaveCount(row);
    await expect(player.button(strings["coach.hint"])).toBeVisible();
    await player.guess(answer);
    await expect(player.dialog).toContainText(strings["review.playedOn"]);

    await player.open(`${locale}/colors`);
    expect(await player.copy()).toBe(shared);
    await expect(player.dialog.locator('[data-figure="played"]')).toHaveText("1");
  });
}

test("the costliest move names its row, and the game played on is neither resumed nor counted as practice", async ({
  player,
  page,
}) => {
  await winWithAWastedGuess(player);
  await player.button("Review my game").click();
  await expect(part(player, "costliest")).toContainText(
    "“TEARS” could not be the answer, given row 1: S was ruled out.",
  );
  await player.button("Play on from here").click();
  await page.waitForURL(/\?replay=/);
  const playedOn = page.url();
  await player.open("en/colors?practice");
  await player.giveUp();
  await expect(score(player)).toHaveText(/^You lost · Coach \d$/);
  await expect(player.dialog).not.toContainText("Played on");
  await page.goto(playedOn);
  await player.game.waitFor();
  await player.guess("mound");
  await expect(score(player)).toHaveText(/^You 2 · /);
  await page.goto("en/stats?game=colors");
  await expect(page.getByRole("heading", { name: /^Practice/ })).toContainText("0 of 1 won");
});

test("a game can be played on where nothing can be saved", async ({ player, page }) => {
  await page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (key.includes("game:")) throw new DOMException("Full", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  });
  await winWithAWastedGuess(player);
  await player.button("Review my game").click();
  await player.button("Play on from here").click();
  await expect(player.game).toHaveAttribute("data-status", "playing");
  await expect(player.dialog).toHaveCount(0);
  await player.guess("mound");
  await expect(score(player)).toHaveText(/^You 2 · /);
});

test("the result can be copied before the coach has played, and nothing moves when it has", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...message: unknown[]) {
      addEventListener("start-coach", () => void Reflect.apply(postMessage, this, message));
    };
  });
  await player.open(`en/wordguess${challengeAddress("en", ["mound"])}`);
  await page.keyboard.type("qmound");
  await expect(score(player)).toHaveText("You 1 miss · Coach …");
  expect(await player.copy()).toMatch(/^Wordherd Wordguess/);
  const height = (): Promise<number> =>
    player.dialog.locator("[data-review]").evaluate((box) => box.clientHeight);
  const before = await height();
  await page.evaluate(() => dispatchEvent(new Event("start-coach")));
  await expect(score(player)).toHaveText(/^You 1 miss · Coach \d miss(es)?$/);
  expect(await height()).toBe(before);
  await expect(player.button("Review my game")).toHaveAccessibleDescription(/^You 1 miss · Coach \d/);
});

test("a probe is praised in the table, and is not the costliest move", async ({ player }) => {
  await player.open(`en/colors${challengeAddress("en", ["latch"])}`);
  await player.guess("catch", "blimp", "latch");
  await player.openReviewTable();
  await expect(player.dialog.getByRole("row").nth(4)).toContainText("A good test");
  await expect(player.dialog).not.toContainText("“BLIMP” could not");
  await expect(part(player, "costliest")).not.toContainText("BLIMP");
});

test("a game with no costly move says so", async ({ player }) => {
  await player.open();
  await player.guess(answerOf());
  await player.button("Review my game").click();
  await expect(part(player, "costliest")).toHaveText("No move cost you much.");
});

test("at 320 px nothing in the result is under 12 px, and the review doubles with the text size", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open("en/colors");
  await player.guess("stare", "tears", answerOf("en", "colors"));
  await player.openReviewTable();
  const sizesIn = (box: Locator): Promise<number[]> =>
    box.locator("*").evaluateAll((all) => all.map((one) => parseFloat(getComputedStyle(one).fontSize)));
  expect(Math.min(...(await sizesIn(player.dialog)))).toBeGreaterThanOrEqual(12);
  const review = player.dialog.locator("[data-review]");
  const usual = await sizesIn(review);
  await page.addStyleTag({ content: "html { font-size: 200% !important }" });
  expect(await sizesIn(review)).toEqual(usual.map((size) => size * 2));
  expect(await review.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});
