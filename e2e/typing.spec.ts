// One suite of typing tests, run on every source of a board. A race's word is not known, so the guesses are no goals
// wherever the game has to go on.
import type { Locator, Page } from "@playwright/test";
import { readStrings } from "@/catalog/strings";
import { expect, SOURCES, test } from "./support/sources";

const toast = (page: Page) => page.locator('.toast [role="alert"]');

/** Two taps on one spot, whatever is there at the second. */
async function doubleTap(page: Page, target: Locator) {
  const { x, y, width, height } = (await target.boundingBox())!;
  for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + width / 2, y + height / 2);
}

for (const source of SOURCES)
  test.describe(`in a ${source}`, () => {
    test.use({ source });

    test("a row is typed, pasted, edited, cleared and refused, and a reload keeps it and the notes", async ({
      openBoard,
      player,
      page,
    }) => {
      await openBoard();
      await page.evaluate(() => navigator.clipboard.writeText(" Stare\n"));
      for (const shortcut of ["Control+Backspace", "Alt+Backspace"]) {
        await page.keyboard.press("ControlOrMeta+v");
        await player.expectDraft("S T A R E");
        await page.keyboard.press(shortcut);
        await player.expectDraft("");
      }
      await player.guess("aaxed");
      await expect(toast(page)).toHaveText("Not in the word list");
      await player.draft.nth(2).click();
      await player.guess("h", "zoeae", "aahed");
      await expect(toast(page)).toHaveText("Already played");
      await expect(player.scoredRows.locator(".tiles")).toHaveText(["AAHED", "ZOEAE"]);

      await page.keyboard.press("Control+Backspace");
      await page.keyboard.type("st");
      await player.button("Menu").click();
      await player.dialog.waitFor();
      await page.keyboard.type("are");
      await page.keyboard.press("Backspace");
      await page.keyboard.press("Escape");
      await expect(player.dialog).toHaveCount(0);
      await player.expectDraft("S T");

      // Every word of a race scores something with one of these, and so leaves a tile to mark.
      await page.keyboard.press("Control+Backspace");
      await player.guess("ouija", "yucas");
      await expect(player.scoredRows).toHaveCount(4);
      await page.locator('[data-do^="note"]').first().click();
      await page.keyboard.type("mo");
      await player.reload();
      await player.expectDraft("M O");
      await expect(page.locator('[data-do^="note"]').first()).toHaveAttribute("data-note", "miss");
    });

    test("Enter submits after a key or a dialog was clicked, and presses a key reached with Tab", async ({
      openBoard,
      player,
      page,
    }) => {
      await openBoard();
      for (const key of "aahed") await player.key(key).click();
      await page.keyboard.press("Enter");
      await expect(player.scoredRows).toHaveCount(1);

      await page.keyboard.type("zoeae");
      await player.button("Menu").click();
      await player.dialog.getByLabel("Close").click();
      await page.keyboard.press("Enter");
      await expect(player.scoredRows).toHaveCount(2);
      await expect(player.dialog).toHaveCount(0);

      while (!(await player.key("q").evaluate((key) => key === document.activeElement)))
        await page.keyboard.press("Tab");
      await page.keyboard.press("Enter");
      await page.keyboard.press("Space");
      await player.expectDraft("Q Q");
    });

    test("shortcuts type nothing; AltGr, Caps Lock and the number pad's Enter work", async ({
      openBoard,
      player,
      page,
    }) => {
      await openBoard("de");
      const send = (init: KeyboardEventInit) =>
        page.evaluate(
          (options) =>
            document.body.dispatchEvent(new KeyboardEvent("keydown", { ...options, bubbles: true })),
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

    test("a dead key or a combining accent makes one tile", async ({ openBoard, player, page, context }) => {
      await openBoard("es");
      const device = await context.newCDPSession(page);
      await device.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Dead", code: "Quote" });
      await device.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
      await device.send("Input.insertText", { text: "á" });
      await page.keyboard.type("e\u0301");
      await player.expectDraft("Á É");
    });

    test("the Enter that confirms a composition does not submit", async ({
      openBoard,
      player,
      page,
      context,
    }) => {
      await openBoard("hi");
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

    test("a Latin keyboard types Hebrew by position, with the final form on the last tile", async ({
      openBoard,
      player,
      page,
    }) => {
      await openBoard("he");
      await page.keyboard.type("kcbhn");
      await player.expectDraft("ל ב נ י ם");
      const [first, last] = [
        await player.draft.first().boundingBox(),
        await player.draft.last().boundingBox(),
      ];
      expect(first!.x).toBeGreaterThan(last!.x);
      expect((await player.key("ק").boundingBox())!.x).toBeLessThan((await player.key("פ").boundingBox())!.x);
    });

    test("Telex types a word", async ({ openBoard, player, page }) => {
      await openBoard("vi");
      await page.keyboard.type("nuowcs");
      await player.expectDraft("N Ư Ớ C");
    });

    test("a row of keys gives an Amharic letter its vowel form", async ({ openBoard, player, page }) => {
      await openBoard("am");
      const top = async (): Promise<number | undefined> => (await player.key("በ").boundingBox())?.y;
      const before = await top();
      const form = (letter: string): Locator => page.locator(".key-form", { hasText: letter });
      await player.key("በ").click();
      await form("ቡ").click();
      await form("ቤ").click();
      expect(await top()).toBe(before);
      for (const key of "ተሰበ") await player.key(key).click();
      await form("ብ").click();
      await player.expectDraft("ቤ ተ ሰ ብ");
    });

    test("Telex types Wordguess's letters", async ({ openBoard, page }) => {
      await openBoard("vi", "wordguess");
      await page.keyboard.type("dd uw oo");
      await expect(page.locator("[data-key][data-mark]")).toHaveCount(3);
      for (const key of "đưô") await expect(page.locator(`[data-key="${key}"]`)).toHaveAttribute("data-mark");
    });

    test.describe("on a touch screen", () => {
      test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

      test("a key leaves a blank, and the device's own keyboard can be chosen", async ({
        openBoard,
        player,
        page,
      }) => {
        await openBoard();
        for (const key of ["_", "e"]) await player.key(key).tap();
        await expect(player.draft.nth(1)).toHaveText("E");
        await player.button("Menu").tap();
        await page.getByLabel("Type with this device’s keyboard").check();
        await player.dialog.getByLabel("Close").tap();
        await expect(player.key("e")).toBeHidden();
        await page.getByRole("textbox").fill("aahes");
        await page.getByRole("textbox").fill("aahed");
        await page.keyboard.press("Enter");
        await expect(player.scoredRows.locator(".tiles")).toHaveText(["AAHED"]);
        await expect(page.getByRole("textbox")).toBeEmpty();
      });

      test("two quick taps type twice, pinch zoom is allowed, and no system keyboard is called up", async ({
        openBoard,
        player,
        page,
      }) => {
        await openBoard();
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

      test("a word that is too long in the device's own keyboard is refused whole, also after a reload", async ({
        openBoard,
        player,
        page,
      }) => {
        await openBoard("ko");
        await page.locator('[data-open="menu"]').tap();
        await page.getByLabel(readStrings("ko")["settings.ownKeyboard"]).check();
        await page.keyboard.press("Escape");
        const field = page.locator(".typing input");
        await field.fill("학생들");
        await player.reload();
        await expect(field).toHaveValue("학생들");
        await field.press("Enter");
        await expect(toast(page)).toHaveText(readStrings("ko")["refusal.too-long"]);
        await expect(player.scoredRows).toHaveCount(0);
        await field.fill("학생");
        await field.press("Enter");
        await expect(player.scoredRows).toHaveCount(1);
        await expect(field).toHaveValue("");
      });

      test("a double tap plays a letter once, and does not reach the key under a dialog", async ({
        openBoard,
        player,
        page,
      }) => {
        await page.setViewportSize({ width: 360, height: 480 });
        await openBoard("en", "wordguess");
        await doubleTap(page, player.key("q"));
        await expect(player.key("q")).toHaveAttribute("data-mark");
        await page.locator('[data-open="give-up"]').tap();
        await player.dialog.evaluate((dialog) =>
          Promise.all(dialog.getAnimations().map(({ finished }) => finished)),
        );
        const { y, height } = (await player.button("Keep playing").boundingBox())!;
        const keys = (await page.locator(".keyboard").boundingBox())!;
        expect(y + height / 2).toBeGreaterThan(keys.y);
        await doubleTap(page, player.button("Keep playing"));
        await expect(player.dialog).toHaveCount(0);
        // A later letter is judged after any that the taps played.
        await page.keyboard.type("j");
        await expect(player.key("j")).toHaveAttribute("data-mark");
        await expect(page.locator("[data-key][data-mark]")).toHaveCount(2);
        await expect(page.locator(".misses")).not.toContainText(readStrings("en")["wordguess.repeats"]);
      });
    });
  });

test.describe("in a race with the connection down", () => {
  test.use({ source: "race" });

  test("what is typed shows, and only one guess waits to be sent", async ({
    openBoard,
    player,
    page,
    context,
  }) => {
    await openBoard();
    await context.setOffline(true);
    await player.guess("aahed", "zoeae");
    await expect(toast(page)).toHaveText("Your last guess is still being sent");
    await expect(page.locator(".row-sent")).toHaveText("AAHED");
    await player.expectDraft("Z O E A E");
    await context.setOffline(false);
    await expect(player.scoredRows).toHaveCount(1);
    await page.keyboard.press("Backspace");
    await player.expectDraft("Z O E A");
  });

  test("a guess whose answer was lost is played once", async ({ openBoard, player, page }) => {
    await openBoard();
    await page.route("**/moves", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await player.guess("aahed");
    await expect(player.scoredRows).toHaveCount(1);
    await player.expectDraft("");
    await expect(toast(page)).toBeEmpty();
  });
});
