import { readLanguage } from "@/catalog/folder";
import { challengeAddress } from "@/lib/puzzle/address";
import { expect, test } from "./support/player";
import { answerOf, wrongWords } from "./support/words";

test.use({ viewport: { width: 360, height: 640 } });

for (const locale of ["en", "he"]) {
  const answers = answerOf(locale, "herd").split(" ");
  const tries = readLanguage(locale).settings.tries.colors + 3;
  const wrong = wrongWords(locale, "", 20).filter((word) => !answers.includes(word));

  test(`wins Herd in ${locale}, with all four boards and the keys on a small phone`, async ({
    player,
    page,
  }) => {
    const boards = page.locator("[data-board]");
    await player.open(`${locale}/herd`);
    await player.tap(answers[2]);
    await player.guess(...wrong.slice(0, tries - 4), answers[0], answers[1]);
    await expect(boards.nth(2).locator("[data-row]")).toHaveCount(1);
    await expect(boards.nth(3).locator("[data-bulls]")).toHaveCount(tries - 1);
    for (const part of [...(await boards.all()), player.key("Enter")])
      await expect(part).toBeInViewport({ ratio: 1 });
    await player.guess(answers[3]);
    const lines = (await player.copy()).replace(/[\u2067\u2069\u200f]/g, "").split("\n");
    expect([lines[0], lines[4], lines.length]).toEqual([
      `Wordherd Herd ${locale.toUpperCase()} 359 ${tries}/${tries}`,
      "🟩",
      8,
    ]);
  });

  test(`loses Herd in ${locale}, and the words stay on their boards`, async ({ player, page }) => {
    await player.open(`${locale}/herd`);
    await player.guess(answers[0], ...wrong.slice(0, tries - 1));
    expect(await player.copy()).toContain(` 359 X/${tries}\n`);
    for (const answer of answers) await expect(player.dialog).toContainText(answer);
    await page.keyboard.press("Escape");
    await expect(page.locator(".row-answer")).toHaveText(answers.slice(1).map((word) => word.toUpperCase()));
  });
}

test("eight boards scroll, and the draft stays in view", async ({ player, page }) => {
  await player.open("en/herd?practice");
  await page.getByLabel("Number of boards").selectOption("8");
  await expect(page.locator("[data-board]")).toHaveCount(8);
  await player.guess("aloes", "tunas", "chide", "gripy", "blimp", "waltz", "zebus");
  for (const board of [page.locator("[data-board]").last(), page.locator("[data-board]").first()]) {
    await board.scrollIntoViewIfNeeded();
    await expect(player.draft.first()).toBeInViewport({ ratio: 1 });
  }
  await player.giveUp();
  expect(await player.copy()).toMatch(/^Wordherd Herd EN practice X\/13\n/);
});

for (const locale of ["ml", "kn"]) {
  test(`over the tall keyboard of ${locale}, four boards scroll and stay readable`, async ({
    player,
    page,
  }) => {
    const answers = answerOf(locale, "herd").split(" ");
    const wrong = wrongWords(locale, "", 10).filter((word) => !answers.includes(word));
    await player.open(`${locale}/herd`);
    const boards = await page.locator("[data-board]").all();
    for (const board of boards) await expect(board).toBeInViewport({ ratio: 0.99 });
    await player.compose(...wrong.slice(0, 6));
    await expect(player.scoredRows).toHaveCount(24);
    for (const board of boards) {
      const row = board.locator("[data-bulls]").last();
      await row.scrollIntoViewIfNeeded();
      for (const part of [row, player.draft.first(), player.key("Enter")])
        await expect(part).toBeInViewport({ ratio: 0.99 });
      const { height, fontSize } = await row
        .locator("[data-tile]")
        .first()
        .evaluate((tile: HTMLElement) => ({
          height: tile.offsetHeight,
          fontSize: parseFloat(getComputedStyle(tile).fontSize),
        }));
      expect(height).toBeGreaterThanOrEqual(27);
      expect(fontSize).toBeGreaterThanOrEqual(16);
    }
    await player.compose(...answers);
    await expect(player.game).toHaveAttribute("data-status", "won");
  });
}

test("counts give no tile away, and easy counts each board's words", async ({ player, page }) => {
  await player.open(`en/herd${challengeAddress("en", ["mound", "stare"], { counts: true })}`);
  await page.getByLabel("Difficulty").selectOption("Easy");
  await player.guess("round");
  await expect(player.scoredRows.first()).toHaveAttribute("data-bulls", "4");
  await expect(page.locator("[data-tile][data-mark]")).toHaveCount(0);
  await expect(page.locator("[data-board]")).toContainText([/^\d words left/, /^\d{3} words left/]);
  await player.guess("stare", "mound");
  expect(await player.copy()).toMatch(/^Wordherd Herd EN challenge 3\/11~\n[^]*\?counts#c=/);
  await player.openReviewTable();
  await expect(player.dialog.getByRole("rowheader")).toHaveCount(3);
});

test("a day of the archive is stored, and its tab is ticked only for today's game @hosting", async ({
  player,
  page,
}) => {
  await player.open("en/herd?day=300");
  await player.guess(...answerOf("en", "herd", 300).split(" "));
  await player.dialog.waitFor();
  await player.reload();
  await expect(player.game).toHaveAttribute("data-status", "won");
  await expect(page.locator("[data-done]:visible")).toHaveCount(0);
  await player.open("en/herd");
  await player.guess(...answerOf("en", "herd").split(" "));
  await expect(page.locator('[data-done="herd"]')).toBeVisible();
});
