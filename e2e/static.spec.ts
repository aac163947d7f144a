import { expect, test } from "./support/player";
import { withoutServer } from "./support/static-host";
import { answerOf } from "./support/words";

test("a static host offers no sync, groups or races, and their pages say why @static", async ({
  page,
  context,
  player,
}) => {
  await withoutServer(context);
  for (const route of ["sync", "groups", "race"]) {
    await page.goto(`en/${route}`);
    await expect(page.getByText("This site has no server for that.")).toBeVisible();
    await expect(page.locator('[data-action="start"]')).toHaveCount(0);
  }
  await player.button("Menu").click();
  await expect(player.dialog.getByRole("link", { name: "Statistics" })).toBeVisible();
  await expect(player.dialog.getByRole("link", { name: /Sync|Race/ })).toHaveCount(0);
});

test("a player who turns nothing on sends nothing about their play, and gets no cookie @hosting", async ({
  page,
  context,
  player,
}) => {
  const asked = new Set<string>();
  context.on("request", (request) => {
    const [, path] = request.url().split("/api/v1/");
    if (path || request.method() !== "GET") asked.add(`${request.method()} ${path}`);
  });
  await player.open("en/colors");
  await player.guess("crane", answerOf("en", "colors"));
  await expect(player.dialog.locator('[data-action="copy"]')).toBeVisible();
  await page.goto("en/today");
  await player.button("Menu").click();
  await expect(player.dialog.getByRole("link", { name: /Sync|Groups|Race/ })).toHaveCount(3);
  expect([...asked]).toEqual(["GET session.json"]);
  expect(await context.cookies()).toEqual([]);
});
