import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { makeChallengeCode } from "@/lib/puzzle/challenge";
import { makeLinkCode } from "@/lib/text/link-code";
import { expect, Player, test } from "./support/player";
import { scratchFile } from "./support/scratch-file";
import { answerOf } from "./support/words";

const EXPORT = "test/fixtures/export-1.json";
const fixture = JSON.parse(readFileSync(EXPORT, "utf8"));
const whole = {
  ...fixture,
  games: expect.arrayContaining(fixture.games),
  preferences: expect.objectContaining(fixture.preferences),
};
/** One of its games was lost yesterday. */
const withLostWord = { ...whole, entries: [["word:en/wine", expect.objectContaining({ step: 0 })]] };
const figures = (page: Page) => page.locator("[data-figure]");

async function confirmImport(player: Player) {
  await player.page.locator('[data-action="confirm"]').click();
  await expect(player.dialog).toContainText("Added to your history.");
  await player.page.keyboard.press("Escape");
}

async function paste(player: Player, text: string) {
  await player.page.getByLabel("Or paste it here").fill(text);
  await player.button("Read it").click();
}

async function exported(player: Player) {
  return JSON.parse((await player.save("Export file")).text);
}

async function openStats(player: Player, query = "") {
  await player.page.goto(`en/stats${query}`);
  await figures(player.page).first().waitFor();
}

async function store(player: Player, items: Record<string, string>) {
  await openStats(player);
  await player.page.evaluate((entries) => Object.assign(localStorage, entries), items);
  await openStats(player);
}

test("export, a clean browser, import: every figure and board is as it was @hosting", async ({
  player,
  page,
  browser,
  baseURL,
}) => {
  await store(player, JSON.parse(readFileSync("test/fixtures/storage-1.json", "utf8")));
  await expect(figures(page)).toHaveText(["2", "100%", "2", "2"]);
  await page.waitForFunction(() => "wordherd:word:en/wine" in localStorage);
  const backup = await exported(player);
  expect(backup).toEqual(withLostWord);

  const fresh = new Player(await browser.newPage({ baseURL, timezoneId: "UTC" }));
  await fresh.page.clock.install({ time: new Date("2026-12-25T12:00:00Z") });
  await openStats(fresh);
  await fresh.page.getByLabel("Choose a file").setInputFiles(EXPORT);
  await expect(fresh.dialog).toContainText("Games: 7");
  await expect(fresh.dialog).toContainText("League · Games: 5");
  await confirmImport(fresh);
  await expect(figures(fresh.page)).toHaveText(["2", "100%", "2", "2"]);
  expect(await exported(fresh)).toEqual(whole);
  await fresh.page.getByLabel("Choose a file").setInputFiles(EXPORT);
  await expect(fresh.dialog).toContainText("Nothing new");
  await fresh.page.keyboard.press("Escape");

  await fresh.page.getByRole("radio", { name: "Colors" }).check();
  await fresh.page.getByRole("combobox", { name: "Language" }).selectOption("he");
  await expect(figures(fresh.page)).toHaveText(["1", "0%", "0", "0"]);
  await fresh.open("en?day=357");
  await expect(fresh.scoredRows.locator(".tiles")).toHaveText(["STARE", "EIGHT", "BEGET"]);
  await fresh.page.close();
});

test("a transfer link moves the history, and no server sees it @hosting", async ({ player, page }) => {
  await player.open();
  await player.guess(answerOf());
  await player.dialog.waitFor();
  await openStats(player);
  await player.button("Transfer link").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  const link = await player.copy();
  expect(link).toMatch(/\/en\/stats#t=[\w-]+$/);
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(`${link}. Sent from my phone`);
  await confirmImport(player);
  await expect(figures(page)).toHaveText(["1", "100%", "1", "1"]);
  expect(page.url()).not.toContain("#");
});

test("a long history leaves Web Storage for the archive, whole, and is too long for a QR code", async ({
  player,
  page,
}) => {
  const games = Array.from({ length: 300 }, (_, day) => ({
    ...fixture.games[0],
    number: day + 1,
    finishedAt: day * 7919,
  }));
  await store(
    player,
    Object.fromEntries(
      games.map((game) => [`wordherd:game:en/mastermind/${game.number}`, JSON.stringify(game)]),
    ),
  );
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBeLessThan(5);
  await openStats(player);
  await expect(figures(page)).toHaveText(["300", "100%", "0", "300"]);
  await player.button("Transfer link").click();
  await expect(page.getByText("too long for a QR code")).toBeVisible();
  await expect(player.button("Copy link")).toBeVisible();
});

test("an imported streak goes on with the next win, and can be removed", async ({ player, page }) => {
  const totals =
    '{"winDistribution":[0,1,4,6,2,1],"gamesFailed":2,"currentStreak":3,"bestStreak":7,"totalGames":16}';
  await openStats(player, "?game=colors");
  await paste(player, totals);
  await confirmImport(player);
  await expect(figures(page)).toHaveText(["16", "88%", "3", "7"]);
  await player.open("en/colors");
  await player.guess(answerOf("en", "colors"));
  await expect(figures(page)).toHaveText(["17", "88%", "4", "7"]);
  await openStats(player, "?game=colors");
  await paste(player, totals);
  await expect(player.dialog).toContainText("Nothing new");
  await page.keyboard.press("Escape");
  await player.button("Remove").click();
  await player.button("Cancel").click();
  await expect(figures(page)).toHaveText(["17", "88%", "4", "7"]);
  await player.button("Remove").click();
  await player.dialog.getByRole("button", { name: "Remove" }).click();
  await expect(figures(page)).toHaveText(["1", "100%", "1", "1"]);
});

test("an archive that will not open is an error, and the export has what can be read, with a warning", async ({
  player,
  page,
}) => {
  await openStats(player);
  await page.getByLabel("Choose a file").setInputFiles(EXPORT);
  await confirmImport(player);
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await page.goto("en/stats", { waitUntil: "networkidle" });
  await expect(page.getByRole("alert").filter({ hasText: "could not be read" })).toBeVisible();
  const { games, league } = await exported(player);
  expect([games.map(({ number }) => number), league]).toEqual([[358, 358, 358], fixture.league]);
  await expect(page.getByText("this copy lacks them")).toBeVisible();
});

test("a bad file names its cause, and the history stays", async ({ player, page }) => {
  await openStats(player);
  const text = JSON.stringify(fixture);
  for (const [content, message] of [
    [text.slice(0, 900), "cut off"],
    [text.replace('"version":1', '"version":9'), "newer version"],
    ["%PDF-1.7", "not a Wordherd file"],
    [text.padEnd(21 * 2 ** 20), "larger than 20 MB"],
  ]) {
    await page.getByLabel("Choose a file").setInputFiles(scratchFile("a.json", content));
    await expect(player.dialog).toContainText(message);
    await page.keyboard.press("Escape");
  }
  expect((await exported(player)).games).toEqual([]);
});

test("typed totals show at once, another game's add up, and the link on screen follows", async ({
  player,
  page,
}) => {
  await openStats(player);
  await player.button("Transfer link").click();
  const link = page.getByRole("textbox", { name: "Link", exact: true });
  const before = await link.inputValue();
  for (const [name, value] of Object.entries({ played: "120", won: "110", streak: "23", best: "30" }))
    await page.getByRole("textbox", { name, exact: true }).fill(value);
  await player.button("Preview").click();
  await confirmImport(player);
  await expect(figures(page)).toHaveText(["120", "92%", "23", "30"]);
  await expect(figures(page).first()).toBeInViewport();
  await expect(link).not.toHaveValue(before);

  await paste(player, '{"played":16,"guesses":{"3":14,"fail":2},"streak":3,"maxStreak":7}');
  await expect(page.getByRole("radio", { name: "Another game" })).toBeChecked();
  await page.getByRole("radio", { name: "The same game" }).check();
  await expect(player.dialog).toContainText("Nothing new");
  await page.getByRole("radio", { name: "Another game" }).check();
  await confirmImport(player);
  await expect(figures(page)).toHaveText(["136", "91%", "23", "30"]);
});

test.describe("another device's earlier loss of today's puzzle", () => {
  const { number, finishedAt, startedAt, ...played } = fixture.games[0];
  const loss = {
    ...played,
    number: 359,
    answer: answerOf(),
    moves: ["stare"],
    tries: 1,
    startedAt: 1,
    finishedAt: 2,
  };
  const text = JSON.stringify({ format: "wordherd", version: 1, games: [loss] });
  const ways = {
    file: ({ page }: Player) =>
      page
        .getByLabel("Choose a file")
        .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(text) }),
    text: (player: Player) => paste(player, text),
    link: async ({ page }: Player) => page.goto(`en/stats#t=${await makeLinkCode(text)}`),
  };

  async function win(player: Player) {
    await player.open();
    await player.guess(answerOf());
    await expect(player.game).toHaveAttribute("data-status", "won");
  }

  for (const [way, handOver] of Object.entries(ways)) {
    test(`in a ${way} replaces the win only if the player chooses that`, async ({ player, page }) => {
      await win(player);
      await openStats(player);
      await handOver(player);
      await expect(player.dialog).toContainText("You: won (1) · Imported: lost");
      await expect(page.getByRole("radio", { name: /Keep mine.*streak 1.*If you sync/ })).toBeChecked();
      await page.locator('[data-action="confirm"]').click();
      await openStats(player);
      await expect(figures(page)).toHaveText(["1", "100%", "1", "1"]);

      await handOver(player);
      await page.getByRole("radio", { name: /Replace mine.*streak 0/ }).check();
      await expect(player.dialog.locator(".card li")).toHaveText(["Games that replace yours: 1"]);
      await confirmImport(player);
      await expect(figures(page)).toHaveText(["1", "0%", "0", "0"]);
    });
  }

  test("is asked about if another tab wins while the preview is open", async ({ player, page, context }) => {
    await openStats(player);
    await paste(player, text);
    await expect(player.dialog).toContainText("Games: 1");
    await win(new Player(await context.newPage()));
    await expect(figures(page)).toHaveText(["1", "100%", "1", "1"]);
    await page.locator('[data-action="confirm"]').click();
    await expect(page.getByRole("radio", { name: "Keep mine" })).toBeChecked();
    await expect(figures(page)).toHaveText(["1", "100%", "1", "1"]);
  });
});

test("a streak that ended months ago stays ended, and unreadable text leads to the form", async ({
  player,
  page,
}) => {
  await openStats(player, "?game=colors");
  await paste(
    player,
    '{"gamesPlayed":5,"guesses":{"3":5},"currentStreak":5,"maxStreak":5,"lastWonDayOffset":1900}',
  );
  await confirmImport(player);
  await expect(figures(page)).toHaveText(["5", "100%", "0", "5"]);
  await paste(player, "120 Played 92 Win % 23 Current Streak");
  await player.button("Go to the form").click();
  await expect(page.getByRole("textbox", { name: "played", exact: true })).toBeFocused();
});

test("a pasted challenge link opens its game @hosting", async ({ player }) => {
  await openStats(player);
  await paste(
    player,
    `https://example.org/en/colors#c=${makeChallengeCode("en", "beget")}. Sent from my phone`,
  );
  await player.game.waitFor();
  await player.guess("beget");
  await expect(player.game).toHaveAttribute("data-status", "won");
});
