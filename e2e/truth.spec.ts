// Marks, rules and messages are accurate in the cases where they could mislead.
import { expect, test } from "./support/player";
import { answerOf } from "./support/words";

test("easy leaves a key open while one copy of its letter may score", async ({ player, page }) => {
  await player.open();
  await page.getByLabel("Difficulty").selectOption("Easy");
  await player.guess("hello");
  await expect(player.scoredRows.locator('[data-note="miss"]')).not.toHaveCount(0);
  await expect(player.key("l")).not.toHaveAttribute("data-mark", "miss");
});

test("hard Wordguess says that every letter costs, and calls a repeat a repeat", async ({ player, page }) => {
  await player.open("en/wordguess");
  await page.getByLabel("Difficulty").selectOption("Hard");
  await page.keyboard.type("ee");
  await expect(page.getByText("Repeated: E")).toBeVisible();
  await expect(page.getByText("Not in the word")).toBeHidden();
  await player.button("How to play").click();
  await expect(player.dialog.locator("p").first()).toContainText("Every letter that you play costs a try");
});

test("easy Wordguess stays easy once its letter is seen, also after a reload", async ({ player, page }) => {
  await player.open("en/wordguess");
  await page.getByLabel("Difficulty").selectOption("Easy");
  await player.expectDraft("S");
  await page.getByLabel("Difficulty").selectOption("Hard");
  await expect(page.locator("main").getByRole("alert")).toContainText("stays easy");
  await player.reload();
  await page.keyboard.type(answerOf("en", "wordguess"));
  expect(await player.copy()).toMatch(/^Wordherd Wordguess EN 359 0\/8~/);
  await player.open("en/wordguess?day=300");
  await expect(page.getByLabel("Difficulty")).toHaveValue("hard");
});

test("a Hindi letter inside a conjunct is in the word", async ({ player }) => {
  await player.open("hi/wordguess?day=358");
  await player.key("त").click();
  await expect(player.key("त")).toHaveAttribute("data-mark", "bull");
  await player.expectDraft("स्त");
});

test("Vietnamese is never filled in as an obscenity", async ({ player }) => {
  await player.open("vi");
  await player.tap("điêm", "hiêp", "buôi");
  await expect(player.scoredRows.locator(".tiles")).toHaveText(["ĐIÊM", "HIỆP", "BUỔI"]);
});

test("kanji from an IME get a message, and leave no tile", async ({ player, page }) => {
  await player.open("ja");
  await page.getByRole("textbox").focus();
  await page.keyboard.insertText("朝ご飯");
  await expect(page.locator("main").getByRole("alert")).not.toBeEmpty();
  await player.expectDraft("");
});

test.describe("on a first visit", () => {
  test.use({ firstVisit: true });

  for (const key of ["\ufefb", "لا"]) {
    test(`the Arabic key that sends ${escape(key)} types two letters`, async ({ player, page }) => {
      await player.open("ar");
      await player.dialog.waitFor();
      await page.evaluate(
        (key) =>
          document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code: "KeyB", bubbles: true })),
        key,
      );
      await player.expectDraft("ل ا");
    });
  }
});

test("a page translation leaves tiles, keys and the answer alone", async ({ player, page }) => {
  await player.open();
  await player.guess("stare", answerOf());
  await player.openReviewTable();
  const words = page.locator("[data-tile], [data-key], dialog strong, dialog tbody th");
  expect(new Set(await words.evaluateAll((all: HTMLElement[]) => all.map((one) => one.translate)))).toEqual(
    new Set([false]),
  );
});

test("giving up asks first", async ({ player }) => {
  await player.open("en?practice");
  await player.button("Give up").click();
  await player.button("Keep playing").click();
  await expect(player.game).toHaveAttribute("data-status", "playing");
});
