// What works before React has arrived, and what may be loaded at all.
import { holdScripts } from "./support/hold";
import { expect, test } from "./support/player";
import { answerOf } from "./support/words";

test("a whole game is played before React, and the result follows with nothing lost or doubled @hosting", async ({
  player,
  page,
}) => {
  const hydrate = await holdScripts(page);
  await player.open();
  await page.keyboard.type("sX");
  await page.keyboard.press("Backspace");
  await player.key("t").click();
  await player.expectDraft("S T");
  await player.guess("are", answerOf());
  await expect(player.game).toHaveAttribute("data-status", "won");
  const board = await player.game.elementHandle();
  hydrate();
  expect(await player.copy()).toMatch(/^Wordherd Mastermind EN 359 2\/10/);
  await expect(player.scoredRows.locator(".tiles")).toHaveText(["STARE", "BANAL"]);
  expect(await board!.evaluate((main) => main.isConnected)).toBe(true);
});

test("early Hebrew shows too, by position or as text, and a menu asked for early opens", async ({
  player,
  page,
}) => {
  const hydrate = await holdScripts(page);
  await player.open("he");
  await page.keyboard.type("aל");
  await player.expectDraft("ש ל");
  await page.locator('[data-open="menu"]').click();
  hydrate();
  await player.dialog.waitFor();
  await player.expectDraft("ש ל");
});

test("a stored game and the theme are there before any file has arrived", async ({ player, page }) => {
  await player.open();
  await player.guess("stare");
  await expect(player.scoredRows).toHaveCount(1);
  await player.button("Menu").click();
  await page.getByLabel("Dark").check();
  await page.route(/\.js$|\/data\//, () => {});
  await page.reload({ waitUntil: "domcontentloaded" });
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(23, 24, 26)");
  await expect(player.scoredRows).toHaveCount(1);
  await page.keyboard.type("mo");
  await player.expectDraft("M O");
});

test("the day's game does not wait for IndexedDB", async ({ player, page }) => {
  await page.addInitScript(() => (indexedDB.open = () => new EventTarget() as IDBOpenDBRequest));
  await page.clock.pauseAt(new Date("2026-12-25T13:00:00Z"));
  await player.open();
  await player.guess("stare");
  await expect(player.scoredRows).toHaveCount(1);
});

test("if React cannot be fetched, the game says so when it is needed @hosting", async ({ player, page }) => {
  await page.route("**/*.js", (route) => route.abort());
  await player.open();
  await player.guess(answerOf());
  await expect(page.getByText("This part of the site did not load.")).toBeVisible();
  await page.unrouteAll();
  await player.button("Try again").click();
  await expect(player.dialog).toContainText("Solved in 1");
});

for (const [part, loads] of [
  ["React", 0],
  ["the coach", 1],
] as const)
  test(`if ${part} does not load, Hint says so and can be tried again, and keys type after Menu`, async ({
    player,
    page,
    context,
  }) => {
    if (!loads) await context.route("**/*.js", (route) => route.abort());
    await player.open("en?day=358");
    if (loads) {
      await player.button("Give up").click();
      await player.button("Keep playing").click();
      await context.route("**/*.js", (route) => route.abort());
    }
    const failure = page.getByText("This part of the site did not load.");
    await player.button("Hint").click();
    // The first step needs no coach.
    if (loads) await player.button("Tell me more").click();
    await expect(failure).toBeVisible();
    await player.button("Menu").click();
    await expect(failure).toHaveCount(1 + loads);
    await page.keyboard.type("st");
    await player.expectDraft("S T");
    await context.unrouteAll();
    await player.button("Hint").click();
    await expect(player.game).toContainText(loads ? "The coach would play" : "Test next");
    await expect(failure).toHaveCount(0);
    await player.expectDraft("S T");
  });

test("a game asks only its own site for its own language, and its policy stops a foreign script @hosting", async ({
  player,
  page,
  baseURL,
}) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await player.open("he");
  await player.guess("שמיכה");
  await expect(player.scoredRows).toHaveCount(1);
  const site = new URL("./", baseURL).href;
  expect(
    requests
      .map((url) => url.replace(site, ""))
      .filter((path) => !/^(he\/?$|he\/data\/words-5\.|he\/manifest|_next\/static\/|icon)/.test(path)),
  ).toEqual([]);

  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { text: "window.injected = true" }));
    return "injected" in window;
  });
  expect(ran).toBe(false);
});
