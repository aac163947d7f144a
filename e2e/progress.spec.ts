import type { Page } from "@playwright/test";
import { violations } from "./support/axe";
import { LOCALES } from "./support/languages";
import { havePlayed } from "./support/past-games";
import { expect, test } from "./support/player";

const dots = (page: Page) => page.locator('[data-series="skill"] circle');

test("old games are rated once, and charted @hosting", async ({ player, page }) => {
  await havePlayed(page, [
    { number: 300, tries: 5 },
    { number: 357 },
    { number: 358, tries: 3 },
    { number: 9, mode: "archive" },
  ]);
  // The words fail until the tap, since the page also tries again by itself whenever the history is read anew.
  await page.route("**/data/words-*", async (route) =>
    (await page.evaluate(() => sessionStorage.getItem("tapped"))) ? route.continue() : route.abort(),
  );
  await page.addInitScript(() =>
    addEventListener("click", () => sessionStorage.setItem("tapped", "yes"), true),
  );
  await page.goto("en/stats?game=colors");
  await expect(page.locator("[data-average]")).toHaveText("3.3");
  await expect(page.getByText("Games rated: 0 of 3")).toBeVisible();
  await player.button("Try again").click();
  await expect(dots(page)).toHaveCount(3, { timeout: 30_000 });
  await page.unrouteAll();
  await expect(page.getByText("Games rated")).toBeHidden();
  await page.getByText("Show as a table").click();
  await expect(page.getByRole("rowheader")).toHaveText(["Dec 24, 2026", "Dec 23, 2026", "Oct 27, 2026"]);
  const skills = (await page.locator("tbody td:first-of-type").allTextContents()).map(Number);
  await expect(page.locator('[data-mean="skill"]')).toHaveText(
    String(Math.round((skills[0] + skills[1] + skills[2]) / 3)),
  );
  expect(await violations(page)).toEqual([]);

  await page.reload();
  await expect(dots(page)).toHaveCount(3);
  expect(page.workers()).toEqual([]);

  await player.button("Delete all my data").click();
  await player.dialog.getByRole("button", { name: "Delete all my data" }).click();
  await expect(page.getByText("Finish a daily game to start the chart.")).toBeVisible();
});

test("the overview leads to another language's games, which are rated too @hosting", async ({
  player,
  page,
}) => {
  test.skip(!LOCALES.includes("he"), "not in this build");
  await havePlayed(page, [
    { number: 357 },
    { number: 358 },
    { number: 5, locale: "he", game: "mastermind", tries: 3 },
  ]);
  await page.goto("en/stats?game=colors");
  await expect(page.locator("#overview")).toContainText("3 of 3 won");
  await expect(page.locator("#overview button")).toHaveText([
    "Colors English 2 of 2 won · streak 2 · average 2.0",
    "Mastermind Letters עברית 1 of 1 won · streak 0 · average 3.0",
  ]);
  await player.button(/^Mastermind Letters/).click();
  await expect(page.locator("[data-average]")).toHaveText("3.0");
  await expect(dots(page)).toHaveCount(1, { timeout: 30_000 });
});

test("the calendar tells an archive win from a daily one, in words and by shape", async ({
  player: { page },
}) => {
  await havePlayed(page, [{ number: 357 }, { number: 358, mode: "archive" }]);
  await page.goto("en/archive?game=colors");
  await expect(page.getByRole("link", { name: /#357: won$/ })).toHaveCSS("border-width", "1px");
  const late = page.getByRole("link", { name: /#358: won in the archive$/ });
  await expect(late).toHaveCSS("border-width", "2px");
  await expect(late).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
});

test("links from a game's statistics stay with that game @hosting", async ({ player, page }) => {
  await page.goto("en/stats");
  await page.locator("[data-figure]").first().waitFor();
  await page.getByRole("radio", { name: "Wordguess" }).check();
  await expect(page.getByRole("link", { name: "Practice" })).toHaveAttribute("href", /wordguess\?practice$/);
  await expect(page.locator('main a:not([href*="wordguess"])')).toHaveCount(0);
  await player.button("Menu").click();
  for (const name of ["Practice", "Archive", "Challenge a friend", "Statistics"])
    await expect(player.dialog.getByRole("link", { name })).toHaveAttribute("href", /wordguess/);
  await player.dialog.getByRole("link", { name: "Archive" }).click();
  await expect(page.getByRole("radio", { name: "Wordguess" })).toBeChecked();
});
