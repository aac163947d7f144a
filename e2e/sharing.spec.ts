import { expect, test } from "./support/player";
import { answerOf, wrongWords } from "./support/words";

for (const clipboard of ["missing", "refusing"]) {
  test(`with a ${clipboard} clipboard the text is shown selected`, async ({ player, page }) => {
    await page.addInitScript((kind) => {
      const value = kind === "missing" ? undefined : { writeText: () => Promise.reject(new Error("No")) };
      Object.defineProperty(navigator, "clipboard", { value });
    }, clipboard);
    await player.open();
    await player.guess(answerOf());
    await player.button("Copy result").click();
    const field = player.dialog.getByRole("textbox");
    await expect(field).toBeFocused();
    const selected = await field.evaluate((area: HTMLTextAreaElement) =>
      area.value.slice(area.selectionStart, area.selectionEnd),
    );
    expect(selected).toMatch(/^Wordherd Mastermind EN 359 1\/10\n\n🟢🟢🟢🟢🟢\n\nhttp.*\/en$/);
    await expect(player.dialog).not.toContainText("Copied");
  });
}

test("Copy stays beside Share, and cancelling the sheet is no error", async ({ player, page }) => {
  await page.addInitScript(() => {
    navigator.share = async (data) => {
      document.title = data!.text!;
      throw new DOMException("Cancelled", "AbortError");
    };
  });
  await player.open();
  await player.guess(answerOf());
  await player.button("Share").click();
  await expect(page).toHaveTitle(/^Wordherd Mastermind EN 359/);
  expect(await player.copy()).toMatch(/^Wordherd Mastermind EN 359/);
  await expect(player.dialog.getByRole("alert")).toHaveCount(0);
});

test("settings shape the page and the shared text, and outlast a reload", async ({ player, page }) => {
  await player.open();
  await player.button("Menu").click();
  await page.getByLabel("Dark").check();
  await page.getByLabel("High contrast").check();
  await page.getByLabel("Add a link").uncheck();
  await player.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(23, 24, 26)");
  await player.guess(answerOf());
  expect(await player.copy()).toBe("Wordherd Mastermind EN 359 1/10\n\n🟠🟠🟠🟠🟠");
});

test("a pasted Hebrew row starts on the right in any chat", async ({ player, page }) => {
  const answer = answerOf("he");
  await player.open("he");
  await player.guess(...wrongWords("he", answer, 4), answer);
  const text = await player.copy();
  const row = text.split("\n").find((line) => /[🟢🔵].*⚪/u.test(line))!;
  for (const direction of ["ltr", "rtl", "auto"]) {
    await page.setContent(`<meta charset="utf-8"><p dir="${direction}" style="white-space: pre">${text}</p>`);
    const [first, last] = await page.locator("p").evaluate(
      (chat, [start, length]) => {
        const leftOf = (from: number, size: number) => {
          const range = new Range();
          range.setStart(chat.firstChild!, from);
          range.setEnd(chat.firstChild!, from + size);
          return range.getBoundingClientRect().left;
        };
        return [leftOf(start + 2, 2), leftOf(start + length - 3, 1)];
      },
      [text.indexOf(row), row.length],
    );
    expect(first, direction).toBeGreaterThan(last);
  }
});
