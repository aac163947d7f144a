import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { readSheet } from "read-excel-file/node";
import { copiedChat, longChat, shared } from "../test/chats";
import { violations } from "./support/axe";
import { expect, Player, test } from "./support/player";
import { scratchFile } from "./support/scratch-file";
import { answerOf } from "./support/words";

const CHAT = [
  `12/1/26, 7:02 PM - Ada: ${shared(335, 5)}`,
  `12/24/26, 7:02 PM - Ada: ${shared(358, 3)}`,
  "12/24/26, 7:03 PM - Ada: a secret",
  `12/24/26, 7:04 PM - =1+1 <b>Bo</b>: ${shared(358, 4)}`,
  `12/25/26, 7:05 PM - Cy: ${shared(359, 4).replace("4/10", "2/10")}`,
].join("\n");

const names = (page: Page) => page.locator("tbody bdi");
const under = (page: Page, sender: string) => page.locator(`[data-sender="${sender}"] select`);
const figures = (page: Page) => page.locator("tbody tr").first().locator("td");

async function open(page: Page, locale = "en") {
  await page.goto(`${locale}/league`, { waitUntil: "networkidle" });
}

const confirm = (page: Page) => page.locator("[data-action=confirm]").click({ timeout: 30_000 });

async function read(page: Page, text: string) {
  await page.locator("form textarea").fill(text);
  await page.locator("[data-action=read]").click();
}

async function paste(page: Page, text: string) {
  await read(page, text);
  await confirm(page);
}

async function choose(page: Page, content: string | Uint8Array) {
  await page.locator("[type=file]").setInputFiles(scratchFile("chat", content));
  await confirm(page);
}

test("a pasted chat becomes a table, by period, as text and as CSV", async ({ player, page }) => {
  await open(page);
  await read(page, CHAT);
  await expect(page.getByRole("listitem").filter({ hasText: /^Cy/ })).toContainText("do not fit its score");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Ada");
  await confirm(page);
  await expect(names(page)).toHaveText(["Ada", "=1+1 <b>Bo</b>"]);
  await expect(figures(page)).toHaveText(["2", "2", "4.00", "1", "2"]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("secret");
  expect(await player.copy()).toContain("played 2 · won 2 · average 4.00");
  expect((await player.save("Save as CSV")).text).toContain(`"'=1+1 <b>Bo</b>",1,1,4,1,0`);
  const workbook = await player.save("Save for Excel");
  expect(workbook.name).toBe("wordherd-league-en-mastermind-all.xlsx");
  expect((await readSheet(readFileSync(workbook.path)))[2]).toEqual(["=1+1 <b>Bo</b>", 1, 1, 4, 1, 0]);
  expect(await violations(page)).toEqual([]);

  await paste(page, CHAT);
  await expect(page.getByText("New results: 0. Already counted: 3.")).toBeVisible();
  await page.reload();
  await page.getByRole("radio", { name: "Week" }).check();
  await expect(figures(page)).toHaveText(["1", "1", "3.00", "1", "1"]);
  for (let weeks = 0; weeks < 3; weeks++) await player.button("Earlier").click();
  await expect(figures(page)).toHaveText(["1", "1", "5.00", "0", "1"]);
  await expect(player.button("Earlier")).toBeDisabled();
});

test("a player's own result takes the typed name", async ({ player, page }) => {
  await player.open();
  await player.guess(answerOf());
  const result = await player.copy();
  await open(page);
  await read(page, result);
  await expect(under(page, "")).toHaveCount(1);
  await page.getByLabel("Name, for a result").fill("Me");
  await confirm(page);
  await expect(names(page)).toHaveText(["Me"]);
});

test("an export is not asked about, a double tap reads once, and a read can be undone", async ({
  player,
  page,
}) => {
  await open(page);
  await page.locator("[name=player]").fill("Me");
  await page.locator("form textarea").fill(`${CHAT}\n> ${shared(357, 2)}\nLetterbox 12 3/6`);
  await page.locator("[data-action=read]").dblclick();
  await expect(page.locator("form textarea")).toHaveValue("");
  await expect(page.getByText("Not Wordherd")).toContainText("Letterbox");
  await expect(page.locator("[name=players]")).toHaveCount(0);
  await under(page, "").selectOption("Me");
  await confirm(page);
  await expect(names(page)).toHaveText(["Ada", "Me", "=1+1 <b>Bo</b>"]);
  await player.button("Undo").click();
  await expect(names(page)).toHaveCount(0);
});

test("a copied chat asks who is in it, a result can be moved, and the names are remembered", async ({
  page,
}) => {
  await open(page);
  await read(
    page,
    ["Ada", "Ben", "Ada Lovelace"]
      .map((name, day) => `${name} — 7:02 PM\n${shared(356 + day, 3)}`)
      .join("\n"),
  );
  const players = page.locator("[name=players]");
  await expect(players).toHaveValue("Ada, Ben, Ada Lovelace");
  await players.fill("Ada, Ben");
  await expect(page.locator('[data-sender=""]')).toContainText("EN 358");
  expect(await violations(page)).toEqual([]);
  await under(page, "").selectOption("Ben");
  await expect(under(page, "Ben")).toHaveCount(2);
  await confirm(page);
  await expect(page.locator('[data-player="Ben"]')).toHaveAttribute("data-played", "2");

  await page.reload({ waitUntil: "networkidle" });
  await read(page, `Ada hat dir geantwortet, endlich\n${shared(359, 2)}`);
  await expect(players).toHaveValue("Ada");
  await confirm(page);
  await expect(page.locator('[data-player="Ada"]')).toHaveAttribute("data-played", "2");
});

test("a copied chat of 50,000 messages draws only the lists that are opened", async ({ page }) => {
  await open(page);
  await page.locator("[type=file]").setInputFiles(scratchFile("chat", copiedChat(50_000)));
  await expect(page.locator("[data-sender]")).toHaveCount(50, { timeout: 30_000 });
  await page.locator('[data-sender="Player 7"] summary').click();
  await expect(page.locator("[name=sender]")).toHaveCount(31);
});

test("a merge holds for later chats, and a player can be renamed and removed", async ({ player, page }) => {
  async function edit(name: string, to: string, button: string) {
    await player.button("Edit players").click();
    await player.dialog.getByRole("button", { name, exact: true }).click();
    await player.dialog.getByRole("combobox").fill(to);
    await player.dialog.getByRole("button", { name: button }).click();
  }
  await open(page);
  await paste(page, `Mum:\n${shared(357, 3)}\n\nmum:\n${shared(358, 4)}`);
  await edit("mum", "Mum", "Merge");
  await page.reload({ waitUntil: "networkidle" });
  await paste(page, `mum — 7:02 PM\n${shared(359, 2)}`);
  await expect(page.locator("[data-player]")).toHaveAttribute("data-played", "3");
  await edit("Mum", "Eve", "Save");
  await expect(page.locator("[data-player]")).toHaveAttribute("data-player", "Eve");
  await edit("Eve", "Eve", "Remove");
  await player.button("Remove").click();
  await expect(names(page)).toHaveCount(0);
});

test("right to left: a zipped export, on a small phone @hosting", async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(player.page, "he");
  const chat = [
    `\u200f[25/12/2026, 19:02:11] ~\u202fדנה: ${shared(359, 2, "he")}`,
    `[25/12/2026, 19:03:11] \u202a+972 50-123-4567\u202c: ${shared(359, 3, "he")}`,
  ];
  await choose(page, zipSync({ "_chat.txt": strToU8(chat.join("\r\n")) }));
  await expect(names(page)).toHaveText(["דנה", "+972 50-123-4567"]);
  const [first, last] = [await figures(page).first().boundingBox(), await figures(page).last().boundingBox()];
  expect(first.x).toBeGreaterThan(last.x);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("two tabs share one league, and clearing asks first", async ({ player, page, context }) => {
  const other = new Player(await context.newPage());
  await open(page);
  await open(other.page);
  await paste(page, `Ada — Today at 7:02 PM\n${shared(358, 3)}`);
  await paste(other.page, `Ada — Today at 7:02 PM\n${shared(359, 5)}`);
  await expect(figures(page)).toHaveText(["2", "2", "4.00", "2", "2"]);
  await player.button("Clear the league").click();
  await player.button("Cancel").click();
  await expect(names(page)).toHaveCount(1);
  await player.button("Clear the league").click();
  await player.button("Remove").click();
  await expect(names(other.page)).toHaveCount(0);
});

test("a chat without results says so, and so does full storage", async ({ player, page }) => {
  await open(player.page);
  await read(page, "Good morning");
  await expect(page.getByText("no daily Wordherd result")).toBeVisible();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await paste(page, CHAT);
  await expect(page.getByText("could not save")).toBeVisible();
  await expect(names(page)).toHaveCount(2);
});

test("a 20 MB export is read in a worker @hosting", async ({ player, page }) => {
  await open(player.page);
  await Promise.all([page.waitForEvent("worker"), choose(page, longChat(20 * 2 ** 20))]);
  await expect(names(page)).toHaveCount(50, { timeout: 30_000 });
});

test("an archive game says so in its header, and the league says why it skips it", async ({
  player,
  page,
}) => {
  await player.open("en?day=358");
  await player.guess(answerOf("en", "mastermind", 358));
  const text = await player.copy();
  expect(text).toMatch(/^Wordherd Mastermind EN 358 1\/10 archive\n/);
  await page.goto("en/league");
  await page.getByLabel("Or paste it here").fill(`12/25/26, 7:02 PM - Ada: ${text}`);
  await player.button("Read it").click();
  await expect(page.getByText("It was played in the archive")).toBeVisible();
  await expect(page.locator('[data-action="confirm"]')).toHaveCount(0);
});

test("an easy result is marked, also after a reload, and takes no day from a normal one", async ({
  player,
  page,
}) => {
  await open(page);
  const easy = shared(358, 2).replace("2/10", "2/10~");
  await paste(page, `12/24/26, 7:02 PM - Kit: ${easy}\n12/24/26, 7:03 PM - Ada: ${shared(358, 6)}`);
  await page.reload();
  await expect(names(page)).toHaveText(["Ada", "Kit"]);
  await expect(page.locator('[data-player="Kit"] td')).toHaveText(["1", "1", "2.00", "1", "0"]);
  await expect(page.locator('[data-player="Kit"] [data-easy]')).toHaveText("easy wins: 1");
  expect(await player.copy()).toContain("days won 0 · Easy 1");
});
