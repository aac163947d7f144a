import { expect, test } from "./support/player";
import { answerOf, wrongWords } from "./support/words";

test("Enter submits after a key or a dialog was clicked, and presses a key reached with Tab", async ({
  player,
  page,
}) => {
  await player.open();
  for (const key of "stare") await player.key(key).click();
  await page.keyboard.press("Enter");
  await expect(player.scoredRows).toHaveCount(1);

  await page.keyboard.type("mound");
  await player.button("How to play").click();
  await player.button("Close").click();
  await page.keyboard.press("Enter");
  await expect(player.scoredRows).toHaveCount(2);
  await expect(player.dialog).toHaveCount(0);

  while (!(await player.key("q").evaluate((key) => key === document.activeElement)))
    await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Space");
  await player.expectDraft("Q Q");
});

test("shortcuts type nothing; AltGr, Caps Lock and the number pad's Enter work", async ({ player, page }) => {
  await player.open("de");
  const send = (init: KeyboardEventInit) =>
    page.evaluate(
      (options) => document.body.dispatchEvent(new KeyboardEvent("keydown", { ...options, bubbles: true })),
      init,
    );
  await send({ key: "r", ctrlKey: true });
  await send({ key: "R", ctrlKey: true, shiftKey: true });
  await send({ key: "c", metaKey: true });
  await send({ key: "d", altKey: true });
  await send({ key: "G", modifierCapsLock: true });
  await page.keyboard.type("r");
  await send({ key: "ö", ctrlKey: true, altKey: true, modifierAltGraph: true });
  await send({ key: "ß", altKey: true });
  await page.keyboard.type("e");
  await player.expectDraft("G R Ö ẞ E");
  await page.keyboard.press("NumpadEnter");
  await expect(player.scoredRows).toHaveCount(1);
});

test("a dead key or a combining accent makes one tile", async ({ player, page, context }) => {
  await player.open("es");
  const device = await context.newCDPSession(page);
  await device.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Dead", code: "Quote" });
  await device.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
  await device.send("Input.insertText", { text: "á" });
  await page.keyboard.type("e\u0301");
  await player.expectDraft("Á É");
});

test("the Enter that confirms a composition does not submit", async ({ player, page, context }) => {
  await player.open("hi");
  const device = await context.newCDPSession(page);
  await device.send("Input.imeSetComposition", { text: "sarkar", selectionStart: 6, selectionEnd: 6 });
  await device.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Enter",
    windowsVirtualKeyCode: 13,
  });
  await device.send("Input.insertText", { text: "सरकार" });
  await device.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Enter",
    windowsVirtualKeyCode: 229,
  });
  await player.expectDraft("स र का र");
  await expect(player.scoredRows).toHaveCount(0);
  await page.keyboard.press("Enter");
  await expect(player.scoredRows).toHaveCount(1);
});

test("paste fills the row", async ({ player, page }) => {
  await player.open();
  await page.evaluate(() => navigator.clipboard.writeText(" Stare\n"));
  await page.keyboard.press("ControlOrMeta+v");
  await player.expectDraft("S T A R E");
});

test("a Latin keyboard types Hebrew by position, with the final form on the last tile", async ({
  player,
  page,
}) => {
  await player.open("he");
  await page.keyboard.type("kcbhn");
  await player.expectDraft("ל ב נ י ם");
  const [first, last] = [await player.draft.first().boundingBox(), await player.draft.last().boundingBox()];
  expect(first!.x).toBeGreaterThan(last!.x);
  expect((await player.key("ק").boundingBox())!.x).toBeLessThan((await player.key("פ").boundingBox())!.x);
});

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

test("keys do nothing behind a dialog", async ({ player, page }) => {
  await player.open();
  await page.keyboard.type("st");
  await player.button("How to play").click();
  await player.dialog.waitFor();
  await page.keyboard.type("are");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Escape");
  await expect(player.dialog).toHaveCount(0);
  await player.expectDraft("S T");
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

  test("the rules do not open over a player who has begun to type", async ({ player, page }) => {
    await player.open();
    await page.keyboard.type("s");
    await page.waitForLoadState("networkidle");
    await expect(player.dialog).toHaveCount(0);
    await player.expectDraft("S");
  });
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a key leaves a blank, and the device's own keyboard can be chosen", async ({ player, page }) => {
    await player.open();
    for (const key of ["_", "e"]) await player.key(key).tap();
    await expect(player.draft.nth(1)).toHaveText("E");
    await player.button("Menu").tap();
    await page.getByLabel("Type with this device’s keyboard").check();
    await player.button("Close").tap();
    await expect(player.key("e")).toBeHidden();
    await page.getByRole("textbox").fill("stair");
    await page.getByRole("textbox").fill("stare");
    await page.keyboard.press("Enter");
    await expect(player.scoredRows.locator(".tiles")).toHaveText(["STARE"]);
    await expect(page.getByRole("textbox")).toBeEmpty();
  });

  test("two quick taps type twice, pinch zoom is allowed, and no system keyboard is called up", async ({
    player,
    page,
  }) => {
    await player.open();
    await player.key("e").tap();
    await player.key("e").tap();
    await player.expectDraft("E E");
    await expect(player.key("e")).toHaveCSS("touch-action", "manipulation");
    await expect(page.locator('meta[name="viewport"]')).not.toHaveAttribute(
      "content",
      /user-scalable|maximum-scale/,
    );
    await expect(page.getByRole("textbox")).not.toBeFocused();
  });
});
