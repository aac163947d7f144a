import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { findChromium } from "../scripts/setup/chromium.js";
import { expect, Player, test } from "./support/player";
import { answerOf } from "./support/words";

const EXPORT = "test/fixtures/export-1.json";
const fixture = JSON.parse(readFileSync(EXPORT, "utf8"));
const figures = (page: Page) => page.locator("[data-figure]");

// Playwright turns the back/forward cache off.
test.use({
  launchOptions: { executablePath: findChromium(), ignoreDefaultArgs: ["--disable-back-forward-cache"] },
});

async function offer(page: Page, json: object) {
  await page.goto("en/stats", { waitUntil: "networkidle" });
  const buffer = Buffer.from(JSON.stringify(json));
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
}

const confirm = (page: Page) => page.locator('[data-action="confirm"]').click({ timeout: 30_000 });

test("a browser profile of the first release opens whole", async ({ browser, baseURL }) => {
  const storageState = JSON.parse(readFileSync("test/fixtures/profile-1.json", "utf8"));
  storageState.origins[0].origin = new URL(baseURL).origin;
  const page = await browser.newPage({ baseURL, storageState, timezoneId: "UTC" });
  const player = new Player(page);
  await page.clock.install({ time: new Date("2026-12-25T13:00:00Z") });
  await player.open();
  await expect(player.scoredRows).toHaveCount(2);
  await expect(player.scoredRows.first().locator("[data-note]")).toHaveCount(2);
  await player.open("en?day=357");
  await expect(player.game).toHaveAttribute("data-status", "won");
  await player.open("en?practice");
  await expect(player.scoredRows).toHaveText([/CRANE/]);
  await page.goto("en/stats?game=colors");
  await expect(figures(page)).toHaveText(["17", "88%", "4", "7"]);
  await page.goto("en/league");
  await expect(page.locator('[data-player="Ada"]')).toHaveAttribute("data-played", "4");
  await page.close();
});

test("archive, play a day, Back: the calendar shows it @hosting", async ({ player, page }) => {
  const day = page.locator('a[href$="?day=358"]');
  await page.goto("en/archive");
  await expect(day).toHaveAttribute("data-day", "unplayed");
  await page.evaluate(() => Object.assign(window, { isSamePage: true }));
  await day.click();
  await player.game.waitFor();
  await player.guess(answerOf("en", "mastermind", 358));
  await expect(player.game).toHaveAttribute("data-status", "won");
  // Playwright cannot follow a page out of the cache, but the browser's own protocol can.
  const session = await page.context().newCDPSession(page);
  const expression = `[window.isSamePage, document.querySelector('a[href$="?day=358"]')?.dataset.day].join()`;
  await page.evaluate(() => void setTimeout(() => history.back()));
  await expect
    .poll(async () => (await session.send("Runtime.evaluate", { expression })).result.value)
    .toMatch(/^true,.*won/i);
});

test("statistics left open follow another tab's game, and its import into IndexedDB", async ({
  player,
  context,
}) => {
  const stats = await context.newPage();
  await stats.goto("en/stats", { waitUntil: "networkidle" });
  await player.open();
  await player.guess(answerOf());
  await expect(figures(stats).first()).toHaveText("1");
  await offer(player.page, { format: "wordherd", version: 1, games: [fixture.games[0]] });
  await confirm(player.page);
  await expect(figures(stats).first()).toHaveText("2");
});

test("with IndexedDB blocked, 30,000 games that do not fit are rolled back, and today's game saves", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  const games = Array.from({ length: 30_000 }, (_, day) => ({ ...fixture.games[0], number: day + 1000 }));
  await offer(page, { ...fixture, games });
  await confirm(page);
  await expect(player.dialog).toContainText("could not save", { timeout: 30_000 });
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["wordherd:preferences"]);
  await player.open();
  await player.guess("stare");
  await expect(player.scoredRows).toHaveCount(1);
  await player.reload();
  await expect(player.scoredRows).toHaveCount(1);
});

test("a file with a record from a newer release gets a message and changes nothing", async ({
  player,
  page,
}) => {
  await offer(page, { ...fixture, games: [...fixture.games, { version: 9 }] });
  await expect(player.dialog).toContainText("It is from a newer version of Wordherd.");
  await expect(player.dialog.locator('[data-action="confirm"]')).toHaveCount(0);
  await offer(page, fixture);
  await expect(player.dialog).toContainText("Games: 7");
});

test("a file with aliases and a damaged record says what comes of each", async ({ player, page }) => {
  const aliases = [{ version: 1, name: "Ada", player: "Mum", changedAt: 1 }];
  await offer(page, { ...fixture, aliases, games: [...fixture.games, {}] });
  for (const line of ["Games: 7", "merged players: 1", "games.7"])
    await expect(player.dialog).toContainText(line);
  await confirm(page);
  await expect(player.dialog).toContainText("Added");
  await page.goto("en/league");
  await expect(page.locator("[data-player]")).toHaveAttribute("data-player", "Mum");
});

test("deleting all data asks first, and leaves both tiers empty", async ({ player, page }) => {
  await offer(page, fixture);
  await confirm(page);
  await expect(player.dialog).toContainText("Added");
  await page.keyboard.press("Escape");
  await player.button("Delete all my data").click();
  await player.button("Cancel").click();
  await expect(figures(page).first()).toHaveText("2");
  await player.button("Delete all my data").click();
  await player.dialog.getByRole("button", { name: "Delete all my data" }).click();
  await expect(page.getByText("has been deleted")).toBeVisible();
  await expect(figures(page).first()).toHaveText("0");
  const [origin] = (await page.context().storageState({ indexedDB: true })).origins;
  expect(JSON.stringify(origin ?? {})).not.toMatch(/wordherd:|beget/);
});
