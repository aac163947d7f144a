import { readLanguage } from "@/catalog/folder";
import { makeChallengeCode } from "@/lib/puzzle/challenge";
import { expect, test } from "./support/player";
import { answerOf, wrongWords } from "./support/words";

const challenge = (game: string, word: string) => `en${game}#c=${makeChallengeCode("en", word)}`;

for (const locale of ["en", "he"]) {
  test(`plays Colors in ${locale} @hosting`, async ({ player }) => {
    const answer = answerOf(locale, "colors");
    await player.open(`${locale}/colors`);
    await player.tap(...wrongWords(locale, answer, 2), answer);
    await expect(player.scoredRows.last().locator('[data-mark="bull"]')).toHaveCount(5);
    expect(await player.copy()).toMatch(
      new RegExp(`^Wordherd Colors ${locale.toUpperCase()} 359 3/6\n\n[^]*🟩🟩🟩🟩🟩[^]*/${locale}/colors$`),
    );
    await expect(player.dialog.getByRole("link").first()).toHaveAttribute(
      "href",
      `https://${locale}.wiktionary.org/wiki/${encodeURIComponent(answer)}`,
    );
  });

  test(`plays Wordguess in ${locale} @hosting`, async ({ player }) => {
    const { letters } = readLanguage(locale);
    const keys = new Set(letters.read(answerOf(locale, "wordguess")).keys);
    const miss = letters.alphabet.find((key) => !keys.has(key))!;
    await player.open(`${locale}/wordguess`);
    for (const key of [miss, miss, ...keys]) await player.key(key).click();
    await expect(player.key(miss)).toHaveAttribute("data-mark", "miss");
    expect(await player.copy()).toMatch(
      new RegExp(`^Wordherd Wordguess ${locale.toUpperCase()} 359 1/8\n\n.*⚪(🟢){${keys.size}}`),
    );
  });
}

test("a challenge goes from one friend to another, and ends with a definition @hosting", async ({
  player,
  page,
}) => {
  await page.goto("en/create");
  await page.getByLabel("Your word").fill("zzzzz");
  await player.button("Make the link").click();
  await expect(page.locator("main").getByRole("alert")).toHaveText("Not in the word list");
  await page.getByLabel("Your word").fill("Garden");
  await page.getByRole("radio", { name: "Colors" }).check();
  await player.button("Make the link").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  const link = await player.copy();
  expect(link).not.toMatch(/garden/i);

  await page.goto(link);
  await player.game.waitFor();
  await player.guess("silver");
  await expect(player.scoredRows).toHaveCount(1);
  await player.reload();
  await player.guess("garden");
  await expect(player.dialog).toContainText(/garden\s+noun.*plants/);
  expect(await player.copy()).toMatch(/^Wordherd Colors EN challenge 2\/6\n/);
});

test("hard names the row, and the difficulty is fixed by the first move", async ({ player, page }) => {
  await player.open(challenge("", "mound"));
  await page.getByLabel("Difficulty").selectOption("Hard");
  await player.guess("stare", "crown");
  await expect(page.locator("main").getByRole("alert")).toHaveText(
    /^That does not fit row 1: against “stare”/,
  );
  await expect(page.getByLabel("Difficulty")).toBeDisabled();
});

test("easy Colors counts the words left, and a key keeps its best mark", async ({ player, page }) => {
  await player.open(challenge("/colors", "those"));
  await page.getByLabel("Difficulty").selectOption("Easy");
  await expect(page.getByText(/^2\d{3} words left$/)).toBeVisible();
  await player.guess("geese", "elder");
  await expect(page.getByText(/^\d\d? words left$/)).toBeVisible();
  await expect(player.key("e")).toHaveAttribute("data-mark", "bull");
  await expect(player.key("g")).toHaveAttribute("data-mark", "miss");
});

test("practice resumes after a reload, can be given up and played again, and leaves the daily figures alone @hosting", async ({
  player,
  page,
}) => {
  await player.open("en?practice");
  await page.getByLabel("Word length").selectOption("7");
  await expect(player.draft).toHaveCount(7);
  await player.guess("shrimps");
  await expect(player.scoredRows).toHaveCount(1);
  await player.reload();
  await expect(player.scoredRows).toHaveCount(1);
  const words = [];
  for (let round = 0; round < 2; round++) {
    await player.giveUp();
    words.push(await player.dialog.locator("strong").first().textContent());
    expect(await player.copy()).toMatch(/^Wordherd Mastermind EN practice X\/10\n[^]*#c=\w+$/);
    await player.dialog.getByRole("button", { name: "Play again" }).click();
    await expect(player.game).toHaveAttribute("data-status", "playing");
  }
  expect(new Set(words).size).toBe(2);

  await page.goto("en/stats");
  await expect(page.locator('[data-figure="played"]')).toHaveText("0");
  await page.getByRole("link", { name: `${words[0]} lost` }).click();
  await expect(player.scoredRows.locator(".tiles")).toHaveText(["SHRIMPS"]);
});

test("practice in a language of one length needs no further file of goals", async ({ player, page }) => {
  await page.route("**/data/goals.*", (route) => route.abort());
  await player.open("he?practice");
  await player.guess(answerOf("he"));
  await expect(player.scoredRows).toHaveCount(1);
});

test("a held key is one move in Wordguess", async ({ player, page }) => {
  await player.open(challenge("/wordguess", "beget"));
  await page.getByLabel("Difficulty").selectOption("Hard");
  for (let repeat = 0; repeat < 6; repeat++) await page.keyboard.down("e");
  await expect(page.getByText("4 tries left", { exact: true })).toBeVisible();
});

test("a link to practice deals a new word once the last game is over", async ({ player }) => {
  await player.open("en?practice");
  await player.giveUp();
  await player.dialog.waitFor();
  await player.open("en");
  await player.open("en?practice");
  await expect(player.button("Give up")).toBeEnabled();
});

test("traditional practice refuses a repeated letter", async ({ player, page }) => {
  await player.open("en?practice");
  await player.button("No repeated letters").click();
  await expect(player.button("No repeated letters")).toHaveAttribute("aria-pressed", "true");
  await player.guess("geese");
  await expect(page.locator("main").getByRole("alert")).toContainText("no letter may repeat");
});

test("the archive lists every puzzle, and its games stay out of the streak @hosting", async ({
  player,
  page,
}) => {
  await page.goto("en/archive");
  await expect(page.locator("[data-day]")).toHaveCount(359);
  await page.getByRole("link", { name: "December 24, 2026, #358: unplayed" }).click();
  await expect(player.game).toHaveAttribute("data-puzzle", "358");
  await player.guess("stare");
  await expect(player.scoredRows).toHaveCount(1);
  await player.reload();
  await player.guess(answerOf("en", "mastermind", 358));
  expect(await player.copy()).toMatch(/ 358 2\/10 archive\n[^]*\?day=358$/);
  await page.goto("en/stats");
  await expect(page.getByRole("link", { name: "#358: won" })).toBeVisible();
  await expect(page.locator('[data-figure="streak"]')).toHaveText("0");
});

for (const address of [
  "?day=0",
  "?day=abc",
  "?day=360",
  "?length=99",
  "?replay=gone",
  challenge("", "mound").slice(2, -2),
]) {
  test(`${address} gets a message and a way back`, async ({ player, page }) => {
    await page.goto(`en/colors${address}`);
    await expect(page.locator("main").getByRole("alert")).not.toBeEmpty();
    await expect(player.game).toHaveCount(0);
    await page.getByRole("link", { name: "Play today’s word" }).click();
    await expect(player.game).toHaveAttribute("data-puzzle", "359");
  });
}

test("the keyboard layout and the side of Enter can be chosen", async ({ player, page }) => {
  await player.open();
  await player.button("Menu").click();
  await page.getByLabel("AZERTY").check();
  await page.getByLabel("Right").check();
  await player.reload();
  await expect(page.locator("[data-key]").first()).toHaveText("A");
  await expect(page.locator("[data-key]").last()).toHaveText("Enter");
});

test("a double tap on Play again lands on nothing else", async ({ player, page }) => {
  await player.open("en?practice");
  for (const inDialog of [true, false]) {
    const place = inDialog ? player.dialog : player.game;
    await player.giveUp();
    await player.dialog.getByRole("button", { name: "Play again" }).waitFor();
    if (!inDialog) await page.keyboard.press("Escape");
    await place.getByRole("button", { name: "Play again" }).dblclick({ position: { x: 8, y: 12 } });
    await expect(player.game).toHaveAttribute("data-status", "playing");
    await expect(player.dialog).toHaveCount(0);
    await player.expectDraft("");
  }
});

test("after a loss the answer stays on the board, and after a win the tiles show which scored", async ({
  player,
  page,
}) => {
  await player.open(challenge("", "mound"));
  await player.giveUp();
  await expect(page.locator("main .row-answer")).toHaveText("MOUND");
  await player.open();
  await player.guess("label");
  await expect(page.locator("main [data-tile][data-mark]")).toHaveCount(0);
  await player.guess(answerOf());
  await expect(player.scoredRows.first().locator('[data-mark="bull"]')).toHaveText(["A", "L"]);
});

test.describe("on a first visit", () => {
  test.use({ firstVisit: true });

  test("a challenge says that it is one, and the rules say that the game colors no tile and explain the difficulties", async ({
    player,
  }) => {
    await player.open(challenge("", "mound"));
    await expect(player.dialog).toContainText(/This is a challenge[^]*Easy · [^]*Hard · /);
    await expect(player.dialog).not.toContainText("space");
    await expect(player.dialog).toContainText("In the game you see only the two numbers.");
  });
});

test("larger keys and tiles can be chosen", async ({ player, page }) => {
  await player.open("en/colors");
  const sizes = () =>
    Promise.all([player.key("q"), player.draft.first()].map(async (part) => (await part.boundingBox())!));
  const [key, tile] = await sizes();
  await player.button("Menu").click();
  await page.getByLabel("Larger keys and tiles").check();
  await player.reload();
  const [largeKey, largeTile] = await sizes();
  expect(Math.min(largeKey.height / key.height, largeTile.width / tile.width)).toBeGreaterThan(1.2);
});
