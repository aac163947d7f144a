import { readLanguage } from "@/catalog/folder";
import { basicWords, readMeanings } from "@/catalog/meanings";
import { answersOf } from "@/test/groups";
import { audit } from "./support/audit";
import { holdScripts } from "./support/hold";
import { untilKept } from "./support/offline";
import { expect, test } from "./support/player";
import { answerOf } from "./support/words";

const meaningsOf = (code: string, into: string) => readMeanings(readLanguage(code)).get(into)!;

/** Stands in for the device's voices, and notes what each is given. */
function installVoices(voices: { lang: string; localService: boolean }[]) {
  const spoken = (globalThis.spoken = []);
  globalThis.SpeechSynthesisUtterance = class {
    constructor(text) {
      Object.assign(this, { text });
    }
  };
  Object.assign(speechSynthesis, {
    getVoices: () => voices,
    speak: ({ text, voice }) => spoken.push([text, voice]),
  });
}

test("meanings are fetched before the result opens, so that they do not move its buttons", async ({
  player,
  page,
}) => {
  await player.open("en");
  await player.button("Menu").click();
  await player.dialog.waitFor();
  await page.keyboard.press("Escape");
  await expect(player.dialog).toHaveCount(0);
  const release = await holdScripts(page);
  const fetched = page.waitForRequest(/definitions/);
  await player.guess(answerOf("en", "mastermind"));
  await fetched;
  await expect(page.locator("[data-meaning]")).toHaveCount(0);
  release();
  await expect(page.locator("[data-meaning]")).toBeVisible();
});

test("a result explains its answer and guesses, says once who wrote that, and speaks with a local voice", async ({
  player,
  page,
}) => {
  const local = { lang: "he_IL", localService: true };
  await page.addInitScript(installVoices, [{ lang: "he-IL", localService: false }, local]);
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open("he/colors?ui=en");
  const meanings = meaningsOf("he", "en");
  const [answer] = answersOf("colors", 359, "he");
  const guess = answersOf("colors", 1, "he")[0];
  await player.guess(guess, answer);
  await expect(page.locator("[data-meaning]")).toHaveText(meanings.get(answer)!.text);
  await expect(page.locator("[data-guess-meaning]")).toHaveText(`${guess} ${meanings.get(guess)!.text}`);
  await expect(player.dialog.getByText("language model")).toHaveCount(1);
  await expect(page.locator('[data-action="copy"]')).toBeInViewport({ ratio: 1 });
  await page.locator('[data-action="speak"]').click();
  expect(await page.evaluate(() => globalThis.spoken)).toEqual([[answer, local]]);
  await audit(player);
});

test("without a local voice nothing speaks, and an English player gets the definition", async ({
  player,
  page,
}) => {
  await page.addInitScript(installVoices, [{ lang: "en-US", localService: false }]);
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await player.open("en/colors");
  await player.guess(...answersOf("colors"));
  await expect(page.locator("[data-meaning]")).toHaveAttribute("lang", "en");
  await expect(page.locator('[data-action="speak"]')).toHaveCount(0);
  expect(asked.filter((url) => url.includes("/meanings-"))).toEqual([]);
});

test("meanings that do not load are said to be missing, and come with the connection", async ({
  player,
  page,
  context,
}) => {
  await page.route("**/meanings-en.*", (route) => route.abort());
  await player.open("he/colors?ui=en");
  await player.guess(...answersOf("colors", 359, "he"));
  await expect(player.dialog).toContainText("The meanings did not load.");
  await page.unrouteAll();
  await context.setOffline(true);
  await context.setOffline(false);
  await expect(page.locator("[data-meaning]")).toBeVisible();
});

test("beginners' practice deals basic words, with their meaning as the clue", async ({ player, page }) => {
  await player.open("he/colors?practice&basic&clue&ui=en");
  const basic = basicWords(readMeanings(readLanguage("he")));
  for (let game = 0; game < 4; game++) {
    const clue = await page.locator("[data-clue]").textContent();
    await player.giveUp();
    const answer = await player.dialog.locator('bdi[lang="he"]').first().textContent();
    expect(basic).toContain(answer);
    expect(clue).toBe(meaningsOf("he", "en").get(answer!)!.text);
    await player.dialog.getByRole("button", { name: "Play again" }).click();
  }
  await player.button("Clue").click();
  await expect(page).toHaveURL(/\?practice&basic$/);
  await expect(player.button("Basic words")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator("[data-clue]")).toHaveCount(0);
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  for (const path of ["en/colors", "he/colors"])
    test(`${path} explains a word of four weeks later`, async ({ player, page, context }) => {
      await player.open(path);
      await untilKept(page);
      await context.setOffline(true);
      await context.clock.setSystemTime(new Date("2027-01-22T12:00:00Z"));
      await player.open(path);
      await player.guess(...answersOf("colors", 359 + 28, player.locale));
      await expect(page.locator("[data-meaning]")).not.toBeEmpty();
    });
});
