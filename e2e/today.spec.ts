import { violations } from "./support/axe";
import { expect, test } from "./support/player";
import { answerOf } from "./support/words";

test("Today shows each game's state, and the league reads its one message @hosting", async ({
  player,
  page,
}) => {
  const row = (game: string) => page.locator(`[data-today="${game}"]`);
  await player.open("en/colors");
  await player.guess("stare", answerOf("en", "colors"));
  await player.dialog.waitFor();
  await player.open("en/herd");
  await player.guess(...answerOf("en", "herd").split(" "));
  await player.dialog.waitFor();
  await player.open("en");
  await player.guess("stare");
  await player.button("Menu").click();
  await player.dialog.getByRole("link", { name: "Today", exact: true }).click();
  await expect(page.locator("main [data-today] p")).toHaveText([
    "Mastermind Letters Counts only · 9 tries left",
    "Colors A hint on each tile · Solved in 2 · streak 1",
    "Wordguess One letter at a time",
    "Herd Four words at once · Solved in 4 · streak 1",
  ]);
  await expect(page.getByRole("timer")).toContainText("11:5");
  expect(await violations(page)).toEqual([]);
  const message = await player.copy();
  expect(message).toMatch(/^Wordherd EN 359 · Colors 2\/6 · Herd 4\/9\nhttp\S+\/en\/today$/);

  await row("mastermind").getByRole("link", { name: "Go on" }).click();
  await expect(player.scoredRows).toHaveCount(1);
  await player.guess(answerOf());
  await player.dialog.waitFor();
  await page.goBack();
  await expect(row("mastermind")).toContainText("Solved in 2");
  await page.clock.fastForward("12:00:00");
  await expect(row("colors")).toContainText("A hint on each tile · streak 1");
  await expect(page.locator('[data-action="copy"]')).toHaveCount(0);

  await page.goto("en/league", { waitUntil: "networkidle" });
  const single = "Wordherd Herd EN 359 5/9\n\n⬜⬜🟩\n🟩\n⬜⬜⬜⬜🟩\n⬜⬜⬜🟩";
  await page
    .locator("form textarea")
    .fill(`12/25/26, 7:02 PM - Bo: ${single}\n12/25/26, 7:03 PM - Ada: ${message}`);
  await page.locator("[data-action=read]").click();
  await page.locator("[data-action=confirm]").click();
  await page.getByRole("radio", { name: "Herd" }).check();
  await expect(page.locator("tbody bdi")).toHaveText(["Ada", "Bo"]);
  await expect(page.locator("tbody tr").last().locator("td")).toHaveText(["1", "1", "5.00", "1", "0"]);
});

for (const path of ["en", "en/herd", "he/herd"]) {
  test(`the day stands beside ${path} from 64rem, and neither moves nor covers it`, async ({
    player,
    page,
  }) => {
    const panel = page.getByRole("complementary");
    await page.setViewportSize({ width: 1024, height: 700 });
    await player.open(path);
    const board = (await page.locator(".game").boundingBox())!;
    await expect(panel.getByRole("listitem")).toHaveCount(4);
    expect(await page.locator(".game").boundingBox()).toEqual(board);
    const { x, width } = (await panel.boundingBox())!;
    expect(x + width <= board.x || x >= board.x + board.width).toBe(true);
    expect(await panel.evaluate((aside) => aside.scrollWidth - aside.clientWidth)).toBe(0);
    await page.setViewportSize({ width: 1023, height: 700 });
    await expect(panel).toHaveCount(0);
  });
}
