import { expect, test } from "./support/player";
import { withoutServer } from "./support/static-host";
import { answerOf } from "./support/words";

const REPORT = '[data-action="report"]';

test("one tap reports a refused word or an answer, once, with no cookie @hosting", async ({
  page,
  context,
  player,
  baseURL,
}) => {
  await context.addCookies([{ name: "wordherd", value: "x".repeat(32), url: baseURL }]);
  const sent: Promise<unknown>[] = [];
  page.on("request", (request) => {
    if (request.url().endsWith("/reports"))
      sent.push(request.headerValue("cookie").then((cookie) => [request.postDataJSON(), cookie]));
  });
  await player.open("en");
  await player.button("Menu").click();
  await player.dialog.getByRole("link", { name: "Sync" }).waitFor();
  await page.keyboard.press("Escape");
  // The refusal goes away by itself.
  await page.clock.pauseAt(new Date("2026-12-25T13:00:00Z"));
  await player.guess("zorbs");
  await page.locator(REPORT).dblclick();
  await expect(page.locator(REPORT)).toHaveText("Thank you. It is reported.");

  await page.clock.resume();
  for (let count = 0; count < 5; count++) await page.keyboard.press("Backspace");
  await player.guess(answerOf());
  await player.dialog.locator(REPORT).click();
  await expect(player.dialog.locator(REPORT)).toHaveText("Thank you. It is reported.");
  expect(await Promise.all(sent)).toEqual([
    [{ locale: "en", kind: "missing", word: "zorbs" }, null],
    [{ locale: "en", kind: "answer", word: answerOf() }, null],
  ]);
});

test("a report that does not arrive says so", async ({ page, player }) => {
  await page.route("**/api/v1/reports", (route) => route.abort());
  await player.open("en");
  await player.guess(answerOf());
  await player.dialog.locator(REPORT).click();
  await expect(player.dialog.locator(REPORT)).toHaveText("The report could not be sent.");
});

test("a static host without an address offers no report @static", async ({ page, context, player }) => {
  await withoutServer(context);
  const asked = page.waitForResponse("**/session.json");
  await player.open("en");
  await player.guess(answerOf());
  await (await asked).finished();
  await player.copy();
  await expect(page.locator(REPORT)).toHaveCount(0);
});
