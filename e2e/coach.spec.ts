import { readStrings } from "@/catalog/strings";
import { makeChallengeCode } from "@/lib/puzzle/challenge";
import { expect, test } from "./support/player";
import { answerOf, wrongWords } from "./support/words";

const BEGET = `en#c=${makeChallengeCode("en", "beget")}`;

for (const locale of ["en", "he"]) {
  const strings = readStrings(locale);

  test(`the review in ${locale} runs in a worker, and only once the game is over @hosting`, async ({
    player,
    page,
  }) => {
    const answer = answerOf(locale);
    await player.open(locale);
    await player.guess(...wrongWords(locale, answer, 2));
    await expect(player.scoredRows).toHaveCount(2);
    expect(page.workers()).toHaveLength(0);
    await player.guess(answer);
    await player.openReviewTable();
    await expect(player.dialog.getByRole("rowheader")).toHaveCount(3);
    await expect(player.dialog.getByText(strings["coach.line"])).toHaveText(new RegExp(`${answer}$`));
    expect(page.workers()).toHaveLength(1);
  });

  test(`notes in ${locale} reach the keyboard, outlast a reload, and clear in one step`, async ({
    player,
    page,
  }) => {
    const answer = answerOf(locale);
    // A guess that has the answer's first letter is never struck out.
    const guess = wrongWords(locale, answer, 99).find((word) => word[0] === answer[0])!;
    const tiles = player.scoredRows.locator("[data-tile]");
    await player.open(locale);
    await player.guess(guess);
    await tiles.first().click();
    await expect(player.key(guess[0])).toHaveAttribute("data-mark", "miss");
    await tiles.first().focus();
    for (let place = 0; place < 5; place++) {
      for (let press = place === 0 ? 1 : 0; press < 3; press++) await page.keyboard.press("Space");
      await page.keyboard.press(locale === "he" ? "ArrowLeft" : "ArrowRight");
    }
    await player.reload();
    await expect(page.locator('[data-note="bull"]')).toHaveCount(5);
    await expect(page.getByText(strings["notes.disagree"])).toBeVisible();
    await player.button(strings["notes.clear"]).click();
    await expect(page.locator("[data-note], [data-key][data-mark]")).toHaveCount(0);
  });
}

test("a row that scores nothing strikes its letters out", async ({ player }) => {
  await player.open(BEGET);
  await player.guess("mound");
  await expect(player.scoredRows.locator('[data-note="miss"]')).toHaveCount(5);
  await expect(player.key("m")).toHaveAttribute("data-mark", "miss");
});

test("easy marks what the scores prove", async ({ player, page }) => {
  await player.open(BEGET);
  await page.getByLabel("Difficulty").selectOption("Easy");
  await player.guess("stare", "eight", "legit", "begin");
  await expect(page.getByText("1 word left")).toBeVisible();
  await expect(player.scoredRows.last().locator('[data-note="bull"]')).toHaveText(["B", "E", "G"]);
});

test("a draft with a blank costs nothing, and any tile can be retyped", async ({ player, page }) => {
  await player.open(BEGET);
  await player.guess("l g_t");
  await expect(page.locator("main").getByRole("alert")).toHaveText("Fill in the blanks first");
  await player.draft.first().click();
  await page.keyboard.type("be");
  await page.keyboard.press("ArrowRight");
  await player.guess("e");
  await expect(player.scoredRows.locator(".tiles")).toHaveText(["BEGET"]);
});

test("a daily game has no hint", async ({ player }) => {
  await player.open();
  await player.guess("stare");
  await expect(player.scoredRows).toHaveCount(1);
  await expect(player.button("Hint")).toHaveCount(0);
});

test("on the last try the hint can win, and the review says which guess could not", async ({ player }) => {
  await player.open("en/colors?day=116");
  await player.guess("batch", "catch", "crane", "audio", "queue");
  expect(await player.lastHint()).toMatch(/^.atch$/);
  await player.guess("ample");
  await player.openReviewTable();
  await expect(player.dialog.getByRole("cell").last()).toHaveText(
    /^“AMPLE” could not be the answer.*Coach’s pick: .ATCH.*Chance of winning: 0% after your move, 20%/,
  );
});

test("easy Wordguess with one word left from the start has a review, without luck", async ({
  player,
  page,
}) => {
  await player.open("en/wordguess?day=74");
  await page.getByLabel("Difficulty").selectOption("Easy");
  await page.keyboard.type(answerOf("en", "wordguess", 74));
  await player.openReviewTable();
  await expect(player.dialog.getByRole("row").nth(1).getByRole("cell")).toHaveText(["1 → 1", "100", "–"]);
});

test("easy in Wordguess practice leaves the daily word hidden", async ({ player, page }) => {
  await player.open("en/wordguess?practice");
  await page.getByLabel("Difficulty").selectOption("Easy");
  await expect(page.locator('[data-tile][data-mark="bull"]').first()).toBeVisible();
  await player.open("en/wordguess");
  await expect(page.getByLabel("Difficulty")).toHaveValue("normal");
  await player.expectDraft("");
  await page.getByLabel("Difficulty").selectOption("Easy");
  await player.expectDraft("S");
});
