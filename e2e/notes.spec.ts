import type { Page } from "@playwright/test";
import { makeChallengeCode } from "@/lib/puzzle/challenge";
import { violations } from "./support/axe";
import { expect, SOURCES, test } from "./support/sources";
import { answerOf } from "./support/words";

const BEGET = `#c=${makeChallengeCode("en", "beget")}`;

/** A sign a tile, as the notes are stored, and `i` for a letter that is in the word. */
const notesOn = (page: Page) =>
  page
    .locator("[data-bulls]")
    .evaluateAll((rows) =>
      rows
        .map((row) =>
          [...row.querySelectorAll<HTMLElement>("[data-tile]")]
            .map(({ dataset }) =>
              "present" in dataset ? "i" : ({ miss: "-", cow: "c", bull: "b" }[dataset.note ?? ""] ?? "."),
            )
            .join(""),
        )
        .join(" "),
    );
const expectNotes = (page: Page, notes: string) => expect.poll(() => notesOn(page)).toBe(notes);

test("a note follows through, can be undone, and goes with its mark or with the setting", async ({
  player,
  page,
}) => {
  const tile = (row: number, place: number) => player.scoredRows.nth(row).locator("[data-tile]").nth(place);
  await player.open(`en${BEGET}`);
  await player.guess("stare", "tiger");
  await player.button("Mark letters").waitFor();
  await tile(0, 3).click();
  await expectNotes(page, "...-. ....-");
  await expect(tile(1, 4)).toHaveAccessibleName("r, miss");
  await tile(1, 1).click();
  await expectNotes(page, "-c--c i-ii-");
  await expect(player.key("s")).toHaveAttribute("data-mark", "miss");
  expect(await violations(page)).toEqual([]);
  await player.button("Undo the last note").click();
  await expectNotes(page, "...-. ....-");
  await player.button("Clear notes").click();
  await expectNotes(page, "..... .....");
  await player.button("Undo the last note").click();
  await expectNotes(page, "...-. ....-");

  await player.button("Menu").click();
  await page.getByLabel("Fill in notes").uncheck();
  await page.keyboard.press("Escape");
  await expectNotes(page, "...-. .....");
  await page.keyboard.type("mound");
  await player.expectDraft("M O U N D");
  await expect(page.locator("[data-clash]")).toHaveCount(0);
});

test("rows that cannot all be true are named", async ({ player, page }) => {
  await player.open(`en${BEGET}`);
  await player.guess("stare", "bring", "eight");
  await player.scoredRows.nth(0).locator("[data-tile]").nth(1).click();
  await player.scoredRows.nth(2).locator("[data-tile]").nth(4).click({ clickCount: 3 });
  await expect(page.getByText("With your notes, rows 1 and 3 cannot all be true.")).toBeVisible();
});

for (const source of SOURCES)
  test.describe(`in a ${source}`, () => {
    test.use({ source });

    test("a key is marked directly and outlasts a reload, and a draft is checked but can be played", async ({
      openBoard,
      player,
      page,
    }) => {
      await openBoard();
      await player.guess("aahed");
      await player.button("Mark letters").click();
      await player.key("q").click();
      await player.key("j").dblclick();
      await player.expectDraft("");
      await player.reload();
      await expect(player.key("q")).toHaveAttribute("data-mark", "miss");
      await expect(player.key("j")).toHaveAccessibleName("J, in the word");

      await page.keyboard.type("aahed");
      await expect(page.locator('[data-clash="1"]')).toHaveText(/AAHED.? cannot be the word: see row 1/);
      await page.keyboard.press("Backspace");
      await expect(page.locator("[data-clash]")).toHaveCount(0);
    });
  });

test("Colors checks the draft too, and a word that does not fit is still played", async ({
  player,
  page,
}) => {
  await player.open(`en/colors${BEGET}`);
  await player.guess("mound", "stare");
  await page.keyboard.type("relic");
  await expect(page.locator("[data-clash]")).toHaveAttribute("data-clash", "2");
  await page.keyboard.press("Enter");
  await expect(player.scoredRows).toHaveCount(3);
  await expect(page.locator("[data-clash]")).toHaveCount(0);
});

test("each of Herd's boards of counts has its own notes", async ({ player, page }) => {
  await player.open("en/herd?practice&counts&boards=2");
  // These have every vowel, so each board has a tile to mark.
  await player.guess("ouija", "zoeae", "yucas");
  await player.button("Mark letters").waitFor();
  const open = (board: number) => page.locator(`[data-board="${board}"] [data-do^="note"]`);
  const before = await open(1).evaluateAll((tiles) => tiles.map(({ outerHTML }) => outerHTML));
  await open(2).first().click();
  await expect(open(2).first()).toHaveAttribute("data-note", "miss");
  expect(await open(1).evaluateAll((tiles) => tiles.map(({ outerHTML }) => outerHTML))).toEqual(before);
});

test("a hard refusal lights the row that it names, and does not cover it", async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open(`en${BEGET}`);
  await page.getByLabel("Difficulty").selectOption("Hard");
  await player.guess("stare", "mound");
  await expect(page.locator(".toast p")).toContainText("row 1");
  const [toast, row] = [
    await page.locator(".toast p").boundingBox(),
    await page.locator(".row-lit").boundingBox(),
  ];
  expect(toast!.y + toast!.height).toBeLessThanOrEqual(row!.y);
});

test("hard Herd says that a word found early must be played again", async ({ player, page }) => {
  const [first, second] = answerOf("en", "herd").split(" ");
  const notice = page.getByText("You have found the word of board 2 early. Play it again in its turn.");
  await player.open("en/herd");
  await page.getByLabel("Difficulty").selectOption("Hard");
  await player.guess(second, first);
  await expect(notice).toBeVisible();
  await player.guess(second);
  await expect(notice).toHaveCount(0);
});
