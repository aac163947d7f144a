import type { Page } from "@playwright/test";
import { readStrings } from "@/catalog/strings";
import { violations } from "./support/axe";
import { misfits } from "./support/fit";
import { expect, test, type Player } from "./support/player";
import { answerOf, wrongWords } from "./support/words";

const hintButton = (page: Page) => page.locator('[data-action="hint"]');
const cardOf = (page: Page) => page.locator('[data-slot="hint"] [aria-live="polite"] > section');

/** Asks for one step at a time, and returns the coach's move. */
async function readEachStep({ page }: Player, onStep?: () => Promise<void>): Promise<string> {
  for (let before = ""; ;) {
    await hintButton(page).click();
    await expect(cardOf(page)).not.toHaveText(before);
    await onStep?.();
    const move = await cardOf(page).getAttribute("data-hint");
    if (move) return move;
    before = (await cardOf(page).textContent())!;
  }
}

for (const path of [
  "en?practice",
  "en/colors?day=300",
  "en/wordguess?day=300",
  "en/herd?day=300",
  "zh/colors?day=300",
])
  test(`hints alone win ${path}, and the game is marked`, async ({ player, page }) => {
    await player.open(path);
    while ((await player.game.getAttribute("data-status")) === "playing") {
      await player.guess(await readEachStep(player));
      await expect(cardOf(page)).toHaveCount(0);
    }
    await expect(player.game).toHaveAttribute("data-status", "won");
    await expect(player.dialog).toContainText(readStrings(player.locale)["coach.hinted"]);
  });

test("a fact lights its rows and becomes notes, and the row can be typed meanwhile", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open("en?day=81");
  await player.guess("wager", "pouty", "arrow");
  await page.keyboard.type("gre");
  await hintButton(page).click();
  await expect(cardOf(page)).toContainText("In the word: G and E. WAGER has 3 right letters.");
  await expect(page.locator(".row-lit .tiles")).toHaveText(["WAGER", "ARROW"]);
  for (const part of [player.draft.last(), player.key("Enter"), player.button("Tell me more")])
    await expect(part).toBeInViewport({ ratio: 1 });
  expect([await violations(page), await misfits(cardOf(page))]).toEqual([[], []]);

  await player.button("Mark them").click();
  await expect(player.scoredRows.first().locator('[data-note="cow"]')).toHaveText(["G", "E"]);
  await expect(player.button("Mark them")).toHaveCount(0);
  await player.button("Tell me more").click();
  await expect(cardOf(page)).not.toContainText("WAGER");
  await expect(page.locator(".row-lit")).toHaveCount(0);
  await expect(hintButton(page)).toHaveCount(1);
  await player.guess("at");
  await expect(player.scoredRows).toHaveCount(4);
  await expect(cardOf(page)).toHaveCount(0);
});

test("the first step marks the game, and a closed hint starts again", async ({ player, page }) => {
  await player.open("en?day=300");
  await hintButton(page).click();
  await cardOf(page).getByRole("button", { name: "Close" }).click();
  await expect(cardOf(page)).toHaveCount(0);
  await hintButton(page).click();
  await expect(cardOf(page)).toContainText("Test next");
  await page.keyboard.press("Escape");
  await expect(cardOf(page)).toHaveCount(0);
  await player.reload();
  await player.guess(answerOf("en", "mastermind", 300));
  await expect(player.dialog).toContainText("Played with a hint");
});

test("quick presses all count, more keep the last step, and a long board keeps its draft in view", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open("en?day=300");
  await player.guess("wager", "pouty", "clink", "mound", "stare", "fjord", "begin");
  const move = await player.lastHint();
  expect(await player.lastHint()).toBe(move);
  await expect(player.draft.first()).toBeInViewport({ ratio: 0.9 });
  await player.guess(move);
  await expect(player.scoredRows).toHaveCount(8);
  await expect(cardOf(page)).toHaveCount(0);
});

for (const [locale, game, query] of [
  ["en", "colors", "day=300"],
  ["en", "wordguess", "day=300"],
  ["en", "herd", "practice&counts"],
  ["he", "mastermind", "day=300"],
] as const)
  test(`each step in ${locale} ${game} fits a small phone and passes axe`, async ({ player, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await player.open(`${locale}${game === "mastermind" ? "" : `/${game}`}?${query}`);
    if (game === "wordguess") await page.keyboard.type("e");
    else await player.tap(...wrongWords(locale, answerOf(locale, game, 300), 3));
    await readEachStep(player, async () => {
      await expect(page.locator("[data-key]").last()).toBeInViewport({ ratio: 1 });
      if (game !== "wordguess") await expect(player.draft.first()).toBeInViewport();
      expect([await violations(page), await misfits(cardOf(page))]).toEqual([[], []]);
    });
  });
