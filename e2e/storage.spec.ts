import { expect, Player, test } from "./support/player";
import { answerOf } from "./support/words";

test("a reload keeps the rows and the half-typed word", async ({ player, page }) => {
  await player.open();
  await player.guess("stare");
  await page.keyboard.type("mo");
  await player.expectDraft("M O");
  await player.reload();
  await expect(player.scoredRows).toHaveCount(1);
  await player.expectDraft("M O");
});

test("two tabs play one game", async ({ player, context }) => {
  const other = new Player(await context.newPage());
  await player.open();
  await other.open();
  await player.guess("stare");
  await expect(other.scoredRows).toHaveCount(1);
  await other.guess("mound");
  await expect(player.scoredRows.locator(".tiles")).toHaveText(["STARE", "MOUND"]);
});

test("damaged data is set aside, and the game plays", async ({ player, page }) => {
  await player.open();
  await page.evaluate(() => localStorage.setItem("wordherd:game:en/mastermind/359", "{broken"));
  await player.reload();
  await player.guess("stare");
  await expect(player.scoredRows).toHaveCount(1);
  expect(await page.evaluate(() => Object.values(localStorage))).toContain("{broken");
});

test.describe("with storage blocked", () => {
  test.use({ firstVisit: true });

  test("the game plays to the end, and says that it cannot save", async ({ player, page }) => {
    await page.addInitScript(() => {
      for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("Blocked", "SecurityError");
          },
        });
      }
    });
    await player.open();
    await player.guess("stare", answerOf());
    await expect(page.getByText("cannot save")).toBeVisible();
    await expect(page.locator('[data-figure="played"]')).toHaveText("1");
  });
});
