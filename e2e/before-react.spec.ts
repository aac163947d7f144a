// Today and invitations, while their scripts are on their way.
import type { Page } from "@playwright/test";
import { violations } from "./support/axe";
import { holdScripts } from "./support/hold";
import { expect, test } from "./support/profiles";
import { action, NOON, shorten, start, winIn } from "./support/server-steps";

test.use({ now: NOON, viewport: { width: 360, height: 640 } });

const rows = (page: Page) => page.locator("[data-today]");
const boxes = (page: Page) =>
  rows(page).evaluateAll((all) => all.map((row) => row.getBoundingClientRect().toJSON()));

test("Today lists the games, says nothing of the player, and keeps the rows in place", async ({
  player,
  page,
}) => {
  await player.open();
  await winIn(player, 2);
  const hydrate = await holdScripts(page);
  await page.goto("en/today", { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("link", { name: "Herd Four words at once" })).toBeVisible();
  expect(await page.locator("main").innerText()).not.toMatch(/\bPlay$|\d+[ -]day|January|#/m);
  expect(await violations(page)).toEqual([]);
  const before = await boxes(page);
  expect(before).toHaveLength(4);
  await page.locator('[data-open="menu"]').click();
  hydrate();
  await expect(rows(page).first()).toContainText("Solved in 2 · streak 1");
  await player.dialog.waitFor();
  expect(await boxes(page)).toEqual(before);
});

test("a tap on Today opens today's puzzle in a tab that left yesterday's unfinished", async ({
  player,
  page,
}) => {
  await player.open();
  await player.guess("stare");
  await expect(player.scoredRows).toHaveCount(1);
  await holdScripts(page);
  await page.goto("en/today", { waitUntil: "domcontentloaded" });
  await page.clock.setSystemTime(NOON.getTime() + 86_400_000);
  await rows(page).first().click();
  await expect(player.game).toHaveAttribute("data-puzzle", "19");
});

for (const [kind, path, button] of [
  ["groups", "group-invitations/read", "join"],
  ["race", "races/preview", "join"],
  ["pack", "pack-links/read", "go"],
])
  test(`an invitation on the ${kind} page is read while the scripts download, and needs no further request`, async ({
    player,
    profile,
  }) => {
    const link = await (kind === "pack" ? shorten(player, "Pets") : start(player, `en/${kind}`));
    const guest = await profile();
    const answered: string[] = [];
    guest.page.on("response", (response) => answered.push(...response.url().split("/api/v1/").slice(1)));
    const hydrate = await holdScripts(guest.page);
    await guest.page.goto(link, { waitUntil: "domcontentloaded" });
    await expect.poll(() => answered).toEqual(["session.json", path]);
    await guest.page.route("**/api/v1/**", () => {});
    hydrate();
    await expect(action(guest, button)).toBeVisible();
  });

test("an answer from before another tab made a player is not believed", async ({ player, page, context }) => {
  const hydrate = await holdScripts(page);
  const answered = page.waitForResponse("**/session.json");
  await page.goto("en/groups", { waitUntil: "domcontentloaded" });
  await answered;
  const other = await context.newPage();
  await other.goto("en/groups");
  await other.locator('[name="title"]').fill("Family");
  await other.locator('[data-action="start"]').click();
  await other.locator("[data-link]").waitFor();
  hydrate();
  await expect(player.page.getByRole("heading", { name: "Family" })).toBeVisible();
  await expect(page.locator("[data-lost]")).toHaveCount(0);
});
