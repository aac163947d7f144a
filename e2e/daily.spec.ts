import { readLanguage } from "@/catalog/folder";
import { hold } from "./support/hold";
import { PLAYED } from "./support/languages";
import { expect, test } from "./support/player";
import { answerOf, wrongWords } from "./support/words";

test.use({ viewport: { width: 320, height: 568 }, reducedMotion: "reduce" });

const withoutMarks = (text: string) => text.replace(/[\u2067\u2069\u200f]/g, "");

for (const locale of PLAYED) {
  test(`wins the daily game in ${locale} @hosting`, async ({ player, baseURL }) => {
    const { length, tries } = readLanguage(locale).settings;
    const answer = answerOf(locale);
    await player.open(locale);
    await player.tap(...wrongWords(locale, answer, 1), answer);
    await expect(player.game).toHaveAttribute("data-status", "won");
    await expect(player.dialog).toContainText(answer);
    expect(withoutMarks(await player.copy()).split("\n")).toEqual([
      `Wordherd Mastermind ${locale.toUpperCase()} 359 2/${tries.mastermind}`,
      "",
      expect.stringMatching(new RegExp(`^(?=.{${length}}$)🟢*🔵*⚪*$`, "u")),
      "🟢".repeat(length),
      "",
      new URL(locale, baseURL).href,
    ]);
  });
}

for (const locale of ["en", "es", "de", "he", "hi"]) {
  test(`loses the daily game in ${locale}, and the page never scrolls`, async ({ player, page }) => {
    const tries = readLanguage(locale).settings.tries.mastermind;
    const answer = answerOf(locale);
    const words = wrongWords(locale, answer, tries);
    await player.open(locale);
    await player.guess(...words.slice(0, -1));
    await expect(player.scoredRows).toHaveCount(tries - 1);
    for (const size of [
      { width: 1024, height: 600 },
      { width: 320, height: 568 },
    ]) {
      await page.setViewportSize(size);
      await expect(player.draft.first()).toBeInViewport({ ratio: 0.9 });
      await expect(player.key("Enter")).toBeInViewport({ ratio: 1 });
      const { scrollWidth, scrollHeight } = await page
        .locator("html")
        .evaluate(({ scrollWidth, scrollHeight }) => ({ scrollWidth, scrollHeight }));
      expect({ width: scrollWidth, height: scrollHeight }).toEqual(size);
    }
    if (locale === "en") await expect(player.scoredRows.first()).toBeInViewport({ ratio: 1 });
    await player.guess(...words.slice(-1));
    await expect(player.game).toHaveAttribute("data-status", "lost");
    await expect(player.dialog).toContainText(answer);
    const lines = (await player.copy()).split("\n");
    expect([lines[0], lines.length]).toEqual([
      `Wordherd Mastermind ${locale.toUpperCase()} 359 X/${tries}`,
      tries + 4,
    ]);
  });
}

test("a refused guess costs nothing, keeps the letters and says why", async ({ player, page }) => {
  await player.open();
  await player.guess("stare", "stare");
  await expect(page.locator("main").getByRole("alert")).toHaveText("Already played");
  await page.keyboard.press("Backspace");
  await player.guess("z");
  await expect(page.locator("main").getByRole("alert")).toHaveText("Not in the word list");
  await player.expectDraft("S T A R Z");
  await expect(player.scoredRows).toHaveCount(1);
});

test("a word list that fails to load gives a message and a retry @hosting", async ({ player, page }) => {
  await page.route("**/data/words-*", (route) =>
    route.fulfill({ body: "<html>Log in to use this hotspot</html>" }),
  );
  await player.open();
  await player.guess("stare");
  await expect(page.getByText("The word list did not load.")).toBeVisible();
  await expect(page.getByText("Not in the word list")).toBeHidden();
  await page.unrouteAll();
  await player.button("Try again").click();
  await page.keyboard.press("Enter");
  await expect(player.scoredRows).toHaveCount(1);
});

const PARTS = /\/data\/words-5\.[1-9]/;

test("a part of the list that fails to load is said and retried, and its word is not refused", async ({
  player,
  page,
}) => {
  await page.route(PARTS, (route) => route.abort());
  await player.open();
  await player.guess("mound", "aloes");
  await expect(page.getByText("The word list did not load.")).toBeVisible();
  await expect(page.getByText("Not in the word list")).toBeHidden();
  await player.expectDraft("A L O E S");
  await player.button("Try again").click();
  await expect(page.getByText("The word list did not load.")).toBeVisible();
  await page.unrouteAll();
  await page.keyboard.press("Enter");
  await expect(player.scoredRows.locator(".tiles")).toHaveText(["MOUND", "ALOES"]);
  await expect(page.getByText("The word list did not load.")).toBeHidden();
});

test("guesses that wait for their parts are judged in order", async ({ player, page }) => {
  const release = await hold(page, PARTS);
  await player.open();
  await page.keyboard.type("aloes\nmound\nzzzzz\n");
  await expect(player.scoredRows).toHaveCount(0);
  release();
  await expect(page.getByText("Not in the word list")).toBeVisible();
  await expect(player.scoredRows.locator(".tiles")).toHaveText(["ALOES", "MOUND"]);
});

test("after a first move the whole list arrives, so the connection may go", async ({
  player,
  page,
  context,
}) => {
  await player.open();
  const parts = await page.evaluate(
    () => JSON.parse(document.getElementById("page-data")!.textContent).sets["words-5"].pieces - 1,
  );
  const last = page.waitForResponse(new RegExp(`words-5\\.${parts}\\.`));
  await player.guess("aloes");
  await (await last).finished();
  await context.setOffline(true);
  await player.guess("zebus", "mopes");
  await expect(player.scoredRows).toHaveCount(3);
});

test("guesses typed before the word list arrives are played in order", async ({ player, page }) => {
  const release = await hold(page, "**/data/words-*");
  await player.open();
  await player.guess("stare", "mound");
  release();
  await expect(player.scoredRows.locator(".tiles")).toHaveText(["STARE", "MOUND"]);
});
