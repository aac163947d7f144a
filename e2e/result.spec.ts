import { challengeAddress } from "@/lib/puzzle/address";
import { violations } from "./support/axe";
import { expect, test } from "./support/player";
import { answerOf, wrongWords } from "./support/words";

test.use({ viewport: { width: 360, height: 640 } });

const EIGHT = "mound stare begin climb light about other crane".split(" ");

for (const [path, words] of [
  ["en", [answerOf()]],
  [`en/herd${challengeAddress("en", EIGHT)}`, EIGHT],
] as const) {
  test(`Copy result needs no scrolling (words: ${words.length})`, async ({ player, page }) => {
    await player.open(path);
    await player.guess(...words);
    await expect(player.dialog.locator("strong")).toHaveText([...words]);
    await player.dialog.locator("i").first().waitFor();
    for (const [width, height] of [
      [360, 640],
      [852, 393],
      [568, 320],
    ] as const) {
      await page.setViewportSize({ width, height });
      await expect(player.button("Copy result")).toBeInViewport({ ratio: 1 });
    }
    expect(await violations(page, ["wcag2a", "wcag2aa", "wcag22aa"])).toEqual([]);
  });
}

test("a result leads through the day's games to Today @hosting", async ({ player, page }) => {
  await player.open("en/colors");
  await player.guess("stare", answerOf("en", "colors"));
  await expect(player.dialog).toContainText("Wins in a row: 1");
  await expect(page.locator("[data-average]")).toHaveText("2.0");
  for (const [name, game] of [
    ["Wordguess", "wordguess"],
    ["Herd", "herd"],
    ["Mastermind Letters", "mastermind"],
  ] as const) {
    await player.dialog.getByRole("link", { name: `Next: ${name}` }).click();
    await expect(player.game).toHaveAttribute("data-status", "playing");
    await player.guess(...answerOf("en", game).split(" "));
  }
  await player.dialog.getByRole("link", { name: "Today", exact: true }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Today");
});

test("a loss names the streak that it ended", async ({ player, page }) => {
  await player.open("en/colors");
  await player.guess(answerOf("en", "colors"));
  await player.dialog.waitFor();
  await page.clock.setSystemTime(new Date("2026-12-26T08:00:00Z"));
  await expect(player.game).toHaveAttribute("data-puzzle", "360");
  await expect(player.game).toHaveAttribute("data-status", "playing");
  await player.guess(...wrongWords("en", answerOf("en", "colors", 360), 6));
  await expect(player.dialog).toContainText("Wins in a row before this: 1");
});

for (const reducedMotion of ["no-preference", "reduce"] as const) {
  test(`a win's celebration obeys the motion setting ${reducedMotion}`, async ({ player, page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.addInitScript(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...options) {
        this.setAttribute("data-animated", "");
        return animate.apply(this, options);
      };
    });
    await player.open();
    await player.guess(answerOf());
    await player.dialog.waitFor();
    await expect(player.dialog.locator("[data-animated]")).toHaveCount(reducedMotion === "reduce" ? 0 : 6);
  });
}

test("a Herd challenge is sent back with 2, 4 or 8 different words of one length @hosting", async ({
  player,
  page,
}) => {
  await player.open(`en/herd${challengeAddress("en", ["mound", "stare"])}`);
  await player.guess("mound", "stare");
  await player.dialog.getByRole("link", { name: "Send one back" }).click();
  for (const [words, problem] of Object.entries({
    "garden silver little": "Number of words: 2, 4, or 8",
    "garden Garden": "Garden: Each word must be different.",
    "garden mound": "mound: All the words must have the same length.",
    "garden zzzzzz": "zzzzzz: Not in the word list",
    " Garden, silver ": "",
  })) {
    await page.getByLabel("Your words").fill(words);
    await player.button("Make the link").click();
    await expect(page.locator("main [role=alert]")).toHaveText(problem);
  }
  const link = await player.copy();
  await page.getByRole("radio", { name: "Colors" }).check();
  await expect(player.button("Copy link")).toHaveCount(0);
  await page.goto(link);
  await player.game.waitFor();
  await player.guess("silver", "garden");
  await expect(player.dialog.locator("strong")).toHaveText(["garden", "silver"]);
});

test("finished practice offers to challenge a friend @hosting", async ({ player }) => {
  await player.open("en/colors?practice");
  await player.giveUp();
  const offer = player.dialog.getByRole("link", { name: "Challenge a friend" });
  await expect(offer).toHaveAttribute("href", /\/en\/create\?game=colors$/);
});

test("the review labels its words, and its totals are the means of its rows", async ({ player }) => {
  await player.open(`en/herd${challengeAddress("en", ["mound", "stare"])}`);
  await player.guess("round", "share", "mound", "stare");
  await player.openReviewTable();
  await expect(player.dialog).toContainText(/Still possible: [a-z, ]*mound/);
  await expect(player.dialog).toContainText("added up over the boards");
  for (const [index, name] of ["Skill", "Luck"].entries()) {
    const cells = await player.dialog.locator(`tbody td:nth-child(${index + 3})`).allTextContents();
    const numbers = cells.map(Number).filter(Number.isFinite);
    const mean = Math.round(numbers.reduce((a, b) => a + b) / numbers.length);
    await expect(player.dialog.getByText(`${name} ${mean}`, { exact: true })).toBeVisible();
  }
});

for (const locale of ["en", "ta"]) {
  test(`the review in ${locale} fits its dialog`, async ({ player }) => {
    await player.open(locale);
    await player.tap(...wrongWords(locale, answerOf(locale), 2), answerOf(locale));
    await player.openReviewTable();
    for (const box of [player.dialog, player.dialog.locator("section")])
      expect(await box.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
  });
}
