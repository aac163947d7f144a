import type { Page } from "@playwright/test";
import { workbookOf } from "@/test/workbook";
import { violations } from "./support/axe";
import { LOCALES } from "./support/languages";
import { expect, test } from "./support/profiles";

test.use({ viewport: { width: 320, height: 568 } });

const field = (page: Page) => page.locator('[name="words"]');
const row = (page: Page, line: number) => page.locator(`[data-line="${line}"]`);
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

async function paste(page: Page, text: string, locale = "en") {
  await page.goto(`${locale}/pack`);
  await field(page).fill(text);
}

async function open(page: Page, name: string, buffer: Buffer) {
  await page.goto("en/pack");
  await page.locator('[type="file"]').setInputFiles({ name, mimeType: "application/octet-stream", buffer });
}

/** Each is a word, or `word=clue`. */
async function expectWords(page: Page, ...words: string[]) {
  await expect(page.locator("[data-read] li")).toHaveText(words.map((word) => word.replace("=", "")));
}

async function start(page: Page) {
  await page.locator('[data-action="start"]').click();
  return (await page.locator("[data-link]").getAttribute("data-link")) ?? "";
}

test("a numbered list makes a link in one tap, any form wins, and a clue hides its word", async ({
  page,
  player,
}) => {
  await paste(page, "Unit 4\n1.\talto/a – Mi padre es alto.\n2.\tel agua (f.) – water, rain");
  await expectWords(page, "alto/a=Mi padre es ___.", "el agua=water, rain (f.)");
  await expect(row(page, 1)).toContainText("This looks like a heading.");
  await page.goto(await start(page));
  await page.locator('[data-action="go"]').click();
  await expect(page.locator("[data-clue]")).toHaveText("Mi padre es ___.");
  await player.guess("alta");
  await expect(player.game).toHaveAttribute("data-status", "won");
});

test("a line is corrected, removed or kept in the table", async ({ page }) => {
  await paste(page, "Farm animals\ncat - a pet\nd0g - it barks\nx - a letter");
  await expect(page.locator("[data-left-out]")).toHaveAttribute("data-left-out", "3");
  await expect(row(page, 3)).toContainText("This does not look like a word.");
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await violations(page)).toEqual([]);
  await button(page, "Correct line 3").click();
  expect(await violations(page)).toEqual([]);
  await page.locator("dialog").getByLabel("Words").fill("dog");
  await page.keyboard.press("Enter");
  await button(page, "Correct line 4").click();
  await button(page, "Remove").click();
  await button(page, "It is a word").click();
  await expectWords(page, "Farm animals", "cat=a pet", "dog=it barks");
  await expect(page.locator("[data-left-out], [data-link]")).toHaveCount(0);
});

test("the separator, the heading and each column's role are choices", async ({ page }) => {
  await paste(page, "Monday: apple\nTuesday: river");
  await button(page, "Swap words and clues").click();
  await expectWords(page, "apple=Monday", "river=Tuesday");
  await button(page, "No clues: all are words").click();
  await expectWords(page, "Monday", "apple", "Tuesday", "river");
  await page.getByLabel("The first row is a heading").check();
  await expectWords(page, "Tuesday", "river");

  await field(page).fill("No.,Word,Sentence,Definition\n1,kite,My kite flies.,a toy");
  await expectWords(page, "kite=a toy");
  await page.getByLabel("Column 3").selectOption("Clues");
  await expectWords(page, "kite=My ___ flies.");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await field(page).fill("red ant");
  await page.getByLabel("Split lines at").selectOption("Space");
  await expectWords(page, "red", "ant");
});

test("a file's encoding and a workbook's sheet are choices", async ({ page }) => {
  await open(page, "a.csv", Buffer.from("la città;die Stadt\r\nil tè;der Tee\r\n", "latin1"));
  await expect(page.getByText("This file is not UTF-8 text.")).toBeVisible();
  await page.getByLabel("Which spelling looks right?").selectOption("città, tè (windows-1252)");
  await expectWords(page, "la città=die Stadt", "il tè=der Tee");

  await open(page, "a.xlsx", await workbookOf({ One: [["cat"], ["dog"], ["hen"]], Two: [["ant"], ["bee"]] }));
  await expectWords(page, "cat", "dog", "hen");
  await page.getByLabel("Sheet").selectOption("Two");
  await expectWords(page, "ant", "bee");
});

test("a reload keeps what was typed and chosen, before and after the link is made", async ({ page }) => {
  await paste(page, "Monday: apple");
  await page.locator('[name="title"]').fill("Fruit");
  await button(page, "Swap words and clues").click();
  await page.reload();
  await expectWords(page, "apple=Monday");
  await expect(page.locator('[name="title"]')).toHaveValue("Fruit");
  await start(page);
  await field(page).fill("Monday: apple\nFriday: pear");
  await page.reload();
  await expectWords(page, "apple=Monday", "pear=Friday");
  await page.goto("en/pack");
  await expect(field(page)).toHaveValue("");
});

test("changing the language keeps what was typed", async ({ page }) => {
  test.skip(!LOCALES.includes("he"), "not in this build");
  await paste(page, "חתול, חיה קטנה");
  await page.locator('[data-open="language"]').click();
  await page.locator('dialog a[hreflang="he"]').click();
  await expect(page.locator("html")).toHaveAttribute("lang", "he");
  await expectWords(page, "חתול=חיה קטנה");
  await start(page);
  await field(page).fill("חתול, חיה קטנה\nכלב");
  await page.locator('[data-open="language"]').click();
  await page.locator('dialog a[hreflang="en"]').click();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expectWords(page, "חתול=חיה קטנה", "כלב");
});

test("a long table shows more lines as it is scrolled, down to the last", async ({ page }) => {
  const lines = Array.from({ length: 130 }, (_, index) => `cat\tpet number ${index + 1}`);
  await paste(page, lines.join("\n"));
  await expect(page.locator("[data-read]")).toHaveAttribute("data-read", "130");
  await expect(row(page, 130)).toHaveCount(0);
  for (const line of [40, 80, 120, 130]) await row(page, line).scrollIntoViewIfNeeded();
  await expect(row(page, 130)).toContainText("pet number 130");
  await expect(button(page, "Show more")).toHaveCount(0);
});
