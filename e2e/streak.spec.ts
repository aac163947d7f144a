import { violations } from "./support/axe";
import { misfits } from "./support/fit";
import { havePlayed } from "./support/past-games";
import type { Player } from "./support/player";
import { expect, test } from "./support/profiles";
import { addDevice, LIVE } from "./support/server-steps";
import { answerOf, wrongWords } from "./support/words";

const header = ({ page }: Player) => page.locator("header [data-streak]");
const days = ({ page }: Player) => page.locator('[data-figure="days"]');
const daysFrom = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => ({ number: first + index }));
const valuesOf = ({ page }: Player, name: string, only = "") =>
  page.locator(`[${name}]${only}`).evaluateAll((all, key) => all.map((each) => each.getAttribute(key)), name);

test("a streak is kept through a rest day on two synced devices", async ({ profile }) => {
  // Tuesday, puzzle 356.
  const now = new Date("2026-12-22T12:00:00Z");
  const [phone, laptop] = [await profile({ now }), await profile({ now })];
  await havePlayed(phone.page, daysFrom(350, 355));
  await addDevice(phone, laptop);
  await laptop.page.goto("en/today");
  await expect(days(laptop)).toHaveText("6");

  await phone.open("en/colors");
  await phone.guess(...wrongWords("en", answerOf("en", "colors", 356), 6));
  await expect(phone.game).toHaveAttribute("data-status", "lost");
  await expect(header(phone)).toHaveText("7");
  await expect(phone.dialog.locator("[data-reached]")).toHaveText("Milestone reached: Earn a rest day");
  await expect(days(laptop)).toHaveText("7", LIVE);
  await expect(laptop.page.getByText("1 rest day saved")).toBeVisible();

  // Nobody plays on Wednesday.
  for (const { page } of [phone, laptop]) await page.clock.setSystemTime(new Date("2026-12-24T12:00:00Z"));
  await expect(laptop.page.locator("[data-rest-days]")).toHaveCount(0);
  await expect(days(laptop)).toHaveText("7");
  await phone.page.goto("en/today");
  await laptop.open("he");
  await laptop.guess(answerOf("he", "mastermind", 358));
  await expect(header(laptop)).toHaveText("8");
  await expect(days(phone)).toHaveText("8", LIVE);
  await expect(header(phone)).toHaveText("8");
  expect((await valuesOf(phone, "data-weekday")).join(" ")).toBe(
    "played played played rested played unplayed unplayed",
  );
  expect(await violations(phone.page)).toEqual([]);

  await expect(laptop.dialog.locator('[data-reached="coach"]')).toBeVisible(LIVE);
  for (const device of [laptop, phone]) {
    await device.page.goto("en/stats");
    await expect
      .poll(() => valuesOf(device, "data-milestone", "[data-done]"), LIVE)
      .toEqual(["swift", "coach", "week", "language"]);
  }
});

test("the header has the streak before React, moves nothing for it, and drops it at the midnight that ends it", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const places = () =>
    page.locator("header > *").evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  // Enough games for most of them to move to the archive.
  await havePlayed(page, daysFrom(238, 358));
  await player.open();
  const before = await places();
  await page.getByRole("link", { name: "Streak" }).click();
  await expect(days(player)).toHaveText("121");
  await expect(page.getByText("earns a rest day")).toBeVisible();
  await page.waitForFunction(() => localStorage.length < 20);
  await page.reload();
  await expect(days(player)).toHaveText("121");
  await expect(header(player)).toHaveText("121");
  expect(await misfits(page.locator("body"))).toEqual([]);

  await page.route("**/*.js", () => {});
  await player.open();
  await expect(header(player)).toHaveText("121");
  expect(await places()).toEqual(before);
  await page.clock.fastForward("48:00:00");
  await expect(player.game).toHaveAttribute("data-puzzle", "361");
  await expect(header(player)).toHaveText("121");
  await page.clock.fastForward("24:00:00");
  await expect(header(player)).toBeEmpty();
});

test("a finished game takes the old number away, even if the new one cannot be worked out", async ({
  player,
  page,
}) => {
  await havePlayed(page, daysFrom(357, 358));
  await page.goto("en/today");
  await expect(header(player)).toHaveText("2");
  await page.route("**/*.js", () => {});
  await player.open();
  await expect(header(player)).toHaveText("2");
  await player.guess(answerOf());
  await expect(header(player)).toBeEmpty();
});

for (const reducedMotion of ["no-preference", "reduce"] as const)
  test(`finishing the day is celebrated once, with motion set to ${reducedMotion}`, async ({
    player,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await page.addInitScript(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...parts) {
        const root = document.documentElement;
        if (this.matches("[data-day-done] > i"))
          queueMicrotask(() => (root.dataset.confetti = String(this.clientWidth)));
        return animate.apply(this, parts);
      };
    });
    const [done, thrown] = [page.locator("[data-day-done]"), page.locator("[data-confetti]")];
    for (const game of ["colors", "herd", "wordguess"] as const) {
      await player.open(`en/${game}`);
      const answer = answerOf("en", game);
      if (game === "wordguess") await page.keyboard.type([...new Set(answer)].join(""));
      else await player.guess(...answer.split(" "));
      await player.dialog.waitFor();
      await expect(done).toHaveCount(0);
    }
    await player.open();
    await player.guess(answerOf());
    await expect(done).toHaveText("All the day’s games are done!");
    await expect(thrown).toHaveCount(reducedMotion === "reduce" ? 0 : 1);
    if (reducedMotion !== "reduce") await expect(thrown).toHaveAttribute("data-confetti", "8");
    await expect(page.locator('[data-reached="fullDay"]')).toBeVisible();
    if (reducedMotion === "reduce") expect(await violations(page)).toEqual([]);

    await page.evaluate(() => delete document.documentElement.dataset.confetti);
    await page.keyboard.press("Escape");
    await page.locator('header [data-open="result"]').click();
    await done.waitFor();
    await expect(thrown).toHaveCount(0);
    await page.goto("en/today");
    await done.waitFor();
    await expect(thrown).toHaveCount(0);
    await expect(days(player)).toHaveText("1");
  });

test("a milestone that no game shows is exported and imported", async ({ player, page, profile }) => {
  await player.open();
  await player.guess(answerOf());
  await expect(page.locator('[data-reached="coach"]')).toBeVisible(LIVE);
  await page.locator('[data-reached="coach"]').click();
  await expect(page.locator("#milestones")).toBeInViewport();
  const { path } = await player.save("Export file");

  const other = await profile();
  await other.page.goto("en/stats", { waitUntil: "networkidle" });
  await other.page.getByLabel("Choose a file").setInputFiles(path);
  await expect(other.page.getByRole("listitem").filter({ hasText: "Milestones" })).toBeVisible();
  await other.button("Add to my history").click();
  await expect.poll(() => valuesOf(other, "data-milestone", "[data-done]")).toEqual(["swift", "coach"]);
});
