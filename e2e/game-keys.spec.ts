// Keys on a game's own page: the end of a game, and the rules of a first visit. Typing itself is in typing.spec.ts.
import { expect, test } from "./support/player";
import { answerOf, wrongWords } from "./support/words";

test("Enter on a short last row costs nothing, a held Enter submits once, and keys rest after the end", async ({
  player,
  page,
}) => {
  const words = wrongWords("en", answerOf(), 10);
  await player.open();
  await player.guess(...words.slice(0, 8));
  await page.keyboard.type(words[8]);
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(player.scoredRows).toHaveCount(9);
  await expect(page.locator("main").getByRole("alert")).toBeEmpty();
  await player.guess("", words[9].slice(0, 2));
  await expect(player.game).toHaveAttribute("data-status", "playing");
  await player.guess(words[9].slice(2));
  await player.button("Close").click();
  await player.guess(answerOf());
  await expect(player.game).toHaveAttribute("data-status", "lost");
  await expect(player.scoredRows).toHaveCount(10);
});

test("a whole game is played by keyboard alone, and each score is announced", async ({ player, page }) => {
  await player.open();
  await player.guess("stare");
  const [bulls, cows] = await Promise.all(
    ["data-bulls", "data-cows"].map((name) => player.scoredRows.getAttribute(name)),
  );
  await expect(page.locator("main").getByRole("status")).toHaveText(
    new RegExp(`^stare: ${bulls} bulls?, ${cows} cows?\\. 9 tries left$`),
  );
  await player.guess(answerOf());
  await player.dialog.waitFor();
  while (!(await player.button("Copy result").evaluate((button) => button === document.activeElement)))
    await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(player.dialog.getByRole("status")).toContainText("Copied");
});

test.describe("on a first visit", () => {
  test.use({ firstVisit: true });

  test("the rules open once, and a typed letter closes them and is kept", async ({ player, page }) => {
    await player.open();
    await expect(player.dialog).toContainText("“geese” earns 1 bull and 2 cows");
    await expect(player.dialog.locator(".example .row")).toHaveCount(2);
    await expect(player.dialog.locator(".example [data-mark]:not([data-mark=miss])")).toHaveCount(2);
    await expect(player.dialog.getByRole("link", { name: "Try a lesson" })).toHaveAttribute(
      "href",
      /en\/learn$/,
    );
    await page.setViewportSize({ width: 320, height: 420 });
    await expect(player.button("Play today’s word")).toBeInViewport({ ratio: 1 });
    await page.keyboard.type("st");
    await expect(player.dialog).toHaveCount(0);
    await player.expectDraft("S T");
    await page.keyboard.press("Backspace");
    await page.keyboard.press("Backspace");
    await player.reload();
    await page.waitForLoadState("networkidle");
    await expect(player.dialog).toHaveCount(0);
  });

  test("an IME works while the rules are open", async ({ player, context }) => {
    await player.open("he");
    await player.dialog.waitFor();
    const device = await context.newCDPSession(player.page);
    await device.send("Input.imeSetComposition", { text: "של", selectionStart: 2, selectionEnd: 2 });
    await device.send("Input.insertText", { text: "של" });
    await player.expectDraft("ש ל");
    await expect(player.dialog).toHaveCount(0);
  });

  test.describe("on a phone", () => {
    test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

    test("a double tap on Play in Wordguess's rules plays no letter", async ({ player, page }) => {
      await player.open("en/wordguess");
      await player.button("Play").tap({ trial: true });
      const button = (await player.button("Play").boundingBox())!;
      const keys = await Promise.all(
        (await page.locator("[data-key]").all()).map((key) => key.boundingBox()),
      );
      const top = (key) => Math.max(key.y, button.y);
      const key = keys.find(
        (one) => one.x > button.x && top(one) + 6 < Math.min(one.y + one.height, button.y + button.height),
      )!;
      for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(key.x + key.width / 2, top(key) + 3);
      await expect(player.dialog).toHaveCount(0);
      await expect(page.locator("[data-key][data-mark]")).toHaveCount(0);
    });
  });

  test("the rules do not open over a player who has begun to type", async ({ player, page }) => {
    await player.open();
    await page.keyboard.type("s");
    await page.waitForLoadState("networkidle");
    await expect(player.dialog).toHaveCount(0);
    await player.expectDraft("S");
  });
});
