import { keptFiles } from "./support/offline";
import { expect, test } from "./support/player";
import { answerOf } from "./support/words";

test.use({ serviceWorkers: "allow" });

test("after one visit every game, page and future word works offline", async ({ player, page, context }) => {
  await player.open("en?practice&length=6");
  await expect
    .poll(async () => (await keptFiles(page)).join(), { timeout: 30_000 })
    .toMatch(/^(?=.*\/offline\.)(?=.*words-6)/);
  await context.setOffline(true);
  await page.clock.setSystemTime(new Date("2027-02-04T12:00:00Z"));

  await page.goto("./");
  await expect(player.game).toHaveAttribute("data-puzzle", "400");
  await player.guess("stare", answerOf("en", "mastermind", 400));
  await player.button("Review my game").click();
  await expect(player.dialog.getByRole("rowheader")).toHaveCount(2);
  await player.open("en/colors");
  await player.guess(answerOf("en", "colors", 400));
  await expect(player.game).toHaveAttribute("data-status", "won");
  await player.open("en/wordguess");
  await page.keyboard.type(answerOf("en", "wordguess", 400));
  await expect(player.game).toHaveAttribute("data-status", "won");
  await player.open("en?practice&length=6");
  await player.guess("garden");
  await expect(player.scoredRows).toHaveCount(1);
  for (const [path, title] of Object.entries({
    stats: "Statistics",
    archive: "Archive",
    create: "Challenge a friend",
    league: "League",
    about: "About",
  })) {
    await page.goto(`en/${path}`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  }

  await player.open("en?practice&length=8");
  await expect(page.getByText("The word list did not load.")).toBeVisible();
  await page.goto("he");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("You are offline");
});

test("the manifest makes an installable app", async ({ player, page, context }) => {
  await player.open("he");
  const { installabilityErrors } = await (
    await context.newCDPSession(page)
  ).send("Page.getInstallabilityErrors");
  // Every test runs in a private window, which cannot install anything.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const manifest = new URL((await page.locator('link[rel="manifest"]').getAttribute("href"))!, page.url());
  for (const { src } of (await (await page.request.get(manifest.href)).json()).icons) {
    expect((await page.request.get(new URL(src, manifest).href)).headers()["content-type"]).toBe("image/png");
  }
});
