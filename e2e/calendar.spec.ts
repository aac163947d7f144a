import { readStrings } from "@/catalog/strings";
import { expect, test } from "./support/player";
import { answerOf } from "./support/words";

for (const [timezoneId, now] of [
  ["Pacific/Kiritimati", "2026-12-25T00:05:00+14:00"],
  ["Asia/Kolkata", "2026-12-25T12:00:00+05:30"],
  ["Pacific/Pago_Pago", "2026-12-25T23:50:00-11:00"],
]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId, now });
    test("has the same number and word on the same date", async ({ player }) => {
      await player.open();
      await expect(player.game).toHaveAttribute("data-puzzle", "359");
      await player.guess(answerOf());
      await expect(player.game).toHaveAttribute("data-status", "won");
    });
  });
}

for (const [now, number, countdown] of [
  ["2026-03-08T00:30:00-05:00", 67, "22:29"],
  ["2026-03-09T00:30:00-04:00", 68, "23:29"],
  ["2026-11-01T00:30:00-04:00", 305, "24:29"],
] as const) {
  test.describe(`New York at ${now}`, () => {
    test.use({ timezoneId: "America/New_York", now });
    test(`is puzzle ${number}, with ${countdown} to go`, async ({ player, page }) => {
      await player.open();
      await expect(player.game).toHaveAttribute("data-puzzle", String(number));
      await player.guess(answerOf("en", "mastermind", number));
      await expect(page.getByRole("timer")).toContainText(countdown);
    });
  });
}

test.describe("at 23:58", () => {
  test.use({ now: "2026-12-25T23:58:00Z" });

  test("a game won at 00:03 counts for its own day, and then today's is offered", async ({
    player,
    page,
  }) => {
    await player.open();
    await player.guess("stare");
    await expect(player.scoredRows).toHaveCount(1);
    await page.clock.fastForward("05:00");
    await expect(page.getByText("A new puzzle is ready.")).toBeVisible();
    await player.reload();
    await player.guess(answerOf());
    expect(await player.copy()).toMatch(/^Wordherd Mastermind EN 359 2\/10\n/);
    await player.dialog.getByRole("button", { name: "Play today’s word" }).click();
    await expect(player.game).toHaveAttribute("data-puzzle", "360");
    await player.guess(answerOf("en", "mastermind", 360));
    await expect(page.locator('[data-figure="streak"]')).toHaveText("2");
    await expect(player.dialog.getByRole("note").getByRole("link", { name: "Your data" })).toHaveAttribute(
      "href",
      /stats#data$/,
    );
  });

  test("after midnight, Play on Today opens today's puzzle in a tab that left yesterday's unfinished", async ({
    player,
    page,
  }) => {
    await player.open();
    await player.guess("stare");
    await expect(player.scoredRows).toHaveCount(1);
    await page.goto("en/today");
    await page.getByRole("link", { name: readStrings("en")["today.goOn"] }).waitFor();
    await page.clock.fastForward("05:00");
    await page.locator('[data-today="mastermind"]').getByRole("link", { name: "Play", exact: true }).click();
    await expect(player.game).toHaveAttribute("data-puzzle", "360");
    await expect(player.button("Finish it")).toBeVisible();
  });

  test("a new tab after midnight offers yesterday's unfinished game", async ({ player, page }) => {
    await player.open();
    await player.guess("stare");
    await expect(player.scoredRows).toHaveCount(1);
    await page.evaluate(() => sessionStorage.clear());
    await page.clock.fastForward("05:00");
    await player.reload();
    await expect(player.game).toHaveAttribute("data-puzzle", "360");
    await player.button("Finish it").click();
    await expect(player.scoredRows).toHaveCount(1);
  });
});

test("a tab that slept overnight shows today's puzzle, and a clock set back finds the old game", async ({
  player,
  page,
}) => {
  await player.open();
  await player.guess(answerOf());
  await player.dialog.waitFor();
  await page.clock.setSystemTime(new Date("2026-12-26T08:00:00Z"));
  await expect(player.game).toHaveAttribute("data-puzzle", "360");
  await expect(player.dialog).toHaveCount(0);
  await page.clock.setSystemTime(new Date("2026-12-25T13:00:00Z"));
  await expect(player.game).toHaveAttribute("data-status", "won");
});

test("a clock before 2026 gets a message", async ({ player, page }) => {
  await page.clock.setSystemTime(new Date("2025-06-01T12:00:00Z"));
  await page.goto("en");
  await expect(page.locator("main").getByRole("alert")).toContainText("check this device’s date");
  await expect(player.game).toHaveCount(0);
});

test.describe("in the third year", () => {
  test.use({ now: "2028-06-15T12:00:00Z", viewport: { width: 360, height: 640 } });

  for (const path of ["en/archive?game=colors", "en/stats"]) {
    test(`${path} keeps its months and its place after Back, but not for a new visit`, async ({
      player,
      page,
    }) => {
      const day = page.locator("[data-day]").last();
      await page.goto(path);
      const latest = await day.getAttribute("href");
      await page.getByRole("button", { name: readStrings("en")["archive.previous"] }).click();
      await expect(day).not.toHaveAttribute("href", latest!);
      await day.evaluate((link) => link.scrollIntoView({ block: "center" }));
      const [href, box] = [await day.getAttribute("href"), await day.boundingBox()];
      await day.click();
      await player.game.waitFor();
      await page.goBack();
      await expect(day).toHaveAttribute("href", href!);
      await expect.poll(async () => Math.abs((await day.boundingBox())!.y - box!.y)).toBeLessThan(2);
      await player.open();
      await page.goto(path);
      await expect(day).toHaveAttribute("href", latest!);
    });
  }
});
