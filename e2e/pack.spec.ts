import type { Page } from "@playwright/test";
import writeExcelFile from "write-excel-file/node";
import { audit } from "./support/audit";
import { LOCALES } from "./support/languages";
import { untilKept } from "./support/offline";
import type { Player } from "./support/player";
import { expect, test } from "./support/profiles";
import { action, LIVE } from "./support/server-steps";
import { withoutServer } from "./support/static-host";

const SHEETS = {
  en: {
    heading: ["Word", "Clue"],
    words:
      "cat,February,necessary,doesn't,ice cream,ox,characteristics,rhythm,well-known,Straße,café,island,because,Wednesday,o'clock,separate,library,knee,friend,tomorrow,vacuum,sky,accommodate,queue,молоко",
    place: "7 of 25",
  },
  he: {
    heading: ["מילה", "רמז"],
    words:
      "חתול,פברואר,הכרחי,ג׳ירפה,בית ספר,אב,אנציקלופדיה,שלום,עורך-דין,taxi,שָׁעוֹן,מים,ספרייה,מחשב,צה״ל,תפוח,גלידה,חלון,ים,אוניברסיטה,כדור,עץ,מטרייה,ארץ,יום הולדת",
    place: /7\D+25/,
  },
};

test.describe.configure({ timeout: 180_000 });
test.use({ actionTimeout: 20_000 });

const field = (page: Page) => page.locator('[name="words"]');

async function start(page: Page) {
  await action({ page }, "start").click();
  return (await page.locator("[data-link]").getAttribute("data-link")) ?? "";
}

async function make(page: Page, words: string, ...choices: string[]) {
  await page.goto("en/pack");
  await field(page).fill(words);
  for (const choice of choices) await page.getByLabel(choice).check();
  return start(page);
}

async function go(player: Player) {
  await action(player, "go").click();
  await expect(player.game).toHaveAttribute("data-status", "playing");
}

async function solve(player: Player, word: string) {
  await player.guess(word);
  await expect(player.game).toHaveAttribute("data-status", "won");
}

for (const [locale, { heading, words: list, place }] of Object.entries(SHEETS))
  test(`25 words from a spreadsheet are finished in another profile, in ${locale} @static`, async ({
    page,
    context,
    profile,
  }) => {
    test.skip(!LOCALES.includes(locale), "not in this build");
    const words = list.split(",");
    const clueOf = (index: number) => `${heading[1]} ${index + 1}, "${heading[0]}"`;
    const rows = [heading, ...words.map((word, index) => [word, clueOf(index)]), ["x", "a b"]];
    await withoutServer(context);
    await page.goto(`${locale}/pack`);
    await page.locator('[type="file"]').setInputFiles({
      name: "week.xlsx",
      mimeType: "application/octet-stream",
      buffer: await writeExcelFile(rows).toBuffer(),
    });
    await expect(page.locator("[data-read] li")).toHaveCount(25);
    await expect(page.locator("[data-left-out] li")).toHaveCount(2);
    const link = await start(page);
    expect(link).toMatch(new RegExp(`/${locale}/pack#p=[\\w-]+$`));
    await expect(page.locator('[data-link] svg[role="img"]')).toBeVisible();
    await audit({ page });

    const pupil = await profile({ viewport: { width: 320, height: 568 }, colorScheme: "dark" });
    await withoutServer(pupil.page.context());
    await pupil.page.goto(`${link}).`);
    await action(pupil, "go").waitFor();
    await audit(pupil);
    for (const [index, word] of words.entries()) {
      await go(pupil);
      await expect(pupil.page.locator("[data-clue]")).toHaveText(clueOf(index));
      if (index === 4)
        expect(await pupil.page.locator("[data-row] [data-given]").allTextContents()).toEqual([" "]);
      if (index === 6) {
        await expect(pupil.page.getByText(place)).toBeVisible();
        await expect(pupil.draft.first()).toBeInViewport({ ratio: 1 });
        await expect(pupil.draft.last()).toBeInViewport({ ratio: 1 });
        await audit(pupil);
      }
      if (index === 9) {
        for (const key of [...word.toLowerCase(), "Enter"]) await pupil.key(key).click();
        await expect(pupil.game).toHaveAttribute("data-status", "won");
      } else await (index === 2 ? pupil.giveUp() : solve(pupil, word));
    }
    const summary = await pupil.copy();
    expect(summary).toContain("🟩🟩⬜🟩🟩🟩🟩🟩🟩🟩\n");
    expect(summary.match(/🟩/gu)).toHaveLength(24);
    await audit(pupil);
    await action(pupil, "again").click();
    await expect(pupil.page.locator("[data-clue]")).toHaveText(clueOf(2));
    await solve(pupil, words[2]);
    await expect(action(pupil, "copy")).toBeVisible();
    await expect(action(pupil, "again")).toHaveCount(0);
    expect(
      await pupil.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("game:"))),
    ).toEqual([]);
    expect([...(await context.cookies()), ...(await pupil.page.context().cookies())]).toEqual([]);
  });

test("a word survives a reload, and the pack goes on offline @hosting", async ({ page, profile }) => {
  const link = await make(page, "crane\ncat\nbeget", "Guesses must be real words");
  await expect(page.getByText(/any guess is accepted: .cat.$/)).toBeVisible();
  const pupil = await profile({ serviceWorkers: "allow" });
  await pupil.page.goto(link);
  await go(pupil);
  await pupil.guess("stare", "qqqqq");
  await expect(pupil.page.getByText("Not in the word list")).toBeVisible();
  await untilKept(pupil.page);
  await pupil.page.waitForFunction(() => navigator.serviceWorker.controller);
  await pupil.page.context().setOffline(true);
  await pupil.reload();
  await expect(pupil.scoredRows).toHaveCount(1);
  await pupil.expectDraft("Q Q Q Q Q");
  for (let tile = 0; tile < 5; tile++) await pupil.page.keyboard.press("Backspace");
  await solve(pupil, "crane");
  await pupil.page.keyboard.press("Enter");
  await pupil.guess("zzz");
  await solve(pupil, "cat");
  await pupil.page.goto("en/pack");
  await pupil.page.getByRole("link", { name: "2 of 3 words" }).click();
  await go(pupil);
  await solve(pupil, "beget");
});

test("a pack is edited from its link, and a damaged link or a long list gets a message @hosting", async ({
  page,
  player,
}) => {
  const link = await make(page, "cat, a pet\ndoesn't, does not", "Wordguess");
  await page.goto(link.slice(0, -12));
  await expect(page.getByText("The link is damaged or cut off.")).toBeVisible();
  await page.goto(link);
  await page.getByRole("link", { name: "See and edit the words" }).click();
  await expect(field(page)).toHaveValue("cat\ta pet\ndoesn't\tdoes not");
  await field(page).fill("doesn't\tdoes not\ndog, it barks");
  await expect(page.locator("[data-link]")).toHaveCount(0);
  await page.goto(await start(page));
  await go(player);
  await page.keyboard.type("doesn't");
  await expect(player.game).toHaveAttribute("data-status", "won");
  await expect(page.locator("[data-row]")).toHaveText("DOESN'T");
  await go(player);
  await expect(page.locator("[data-clue]")).toHaveText("it barks");
  // The second click of a double click on the button that led here.
  await player.key("z").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await player.key("q").click();
  await expect(page.getByText("Not in the word: Q", { exact: true })).toBeVisible();

  const words = Array.from(
    { length: 501 },
    (_, index) => [...String(index * 7919)].map((digit) => "bcdfghjklm"[Number(digit)]).join("a") + "o",
  );
  await page.goto("en/pack");
  await field(page).fill(words.join("\n"));
  await expect(page.getByText("A pack holds at most 500 words.")).toBeVisible();
  await field(page).fill(words.slice(1).join("\n"));
  await start(page);
  await expect(page.locator("[data-read]")).toHaveAttribute("data-read", "500");
  await expect(page.getByText("too long for a QR code")).toBeVisible();
});

test("a dropped file is read, and progress moves to another browser in an export", async ({
  page,
  player,
  profile,
}) => {
  await page.goto("en/pack");
  await field(page).waitFor();
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["Word;Clue\r\ncat;a pet\r\ndog;it barks\r\n"], "week.csv"));
    return data;
  });
  await page.locator("h1").dispatchEvent("drop", { dataTransfer });
  await expect(field(page)).toHaveValue("Word;Clue\ncat;a pet\ndog;it barks\n");
  const link = await start(page);
  await page.goto(link);
  await go(player);
  await solve(player, "cat");
  await page.goto("en/stats");
  const { path } = await player.save("Export file");
  const other = await profile();
  await other.page.goto("en/stats");
  await other.page.locator('[type="file"]').setInputFiles(path);
  await expect(other.page.getByText("Word packs: 1")).toBeVisible();
  await action(other, "confirm").click();
  await expect(other.page.getByText("Added to your history.")).toBeVisible();
  await other.page.goto(link);
  await go(other);
  await expect(other.page.locator("[data-clue]")).toHaveText("it barks");
});

test("one a day waits for the next day", async ({ page, player }) => {
  await page.goto(await make(page, "cat\ndog", "One a day"));
  await go(player);
  await solve(player, "cat");
  await expect(page.getByText("The next word comes on December 26, 2026.")).toBeVisible();
  await expect(action({ page }, "go")).toHaveCount(0);
  await page.clock.setSystemTime(new Date("2026-12-26T00:00:01Z"));
  await go(player);
  await solve(player, "dog");
});

test("a short link opens the pack, and a group's owner sees who missed what @hosting", async ({
  profile,
}) => {
  const [owner, ben] = [await profile(), await profile({ viewport: { width: 320, height: 568 } })];
  const { page } = owner;
  await page.goto("en/groups");
  await ben.page.goto(await start(page));
  await ben.page.locator('form:has([data-action="join"]) [name="player"]').fill("=Ben");
  await action(ben, "join").click();
  await make(page, "cat\nice cream");
  await page.getByRole("button", { name: "Make a short link" }).click();
  const short = (await page.locator('[data-link*="#s="]').getAttribute("data-link")) ?? "";
  await page.getByRole("button", { name: /Give it to/ }).click();
  await page.getByRole("link", { name: /This pack is in/ }).click();
  await page.getByRole("button", { name: "Results" }).click();
  await expect(page.locator("dialog").getByText("Finished: 0 of 1")).toBeVisible();

  await ben.page.getByRole("link", { name: /2 words/ }).click();
  await action(ben, "go").waitFor();
  await expect(ben.page.getByText("The group’s owner sees")).toBeVisible();
  await go(ben);
  await solve(ben, "cat");
  await ben.page.goto("en/pack#s=0123456789abcdef");
  await expect(ben.page.getByText("no longer on the server")).toBeVisible();
  await ben.page.goto(`${short}.`);
  await go(ben);
  await ben.giveUp();
  await expect(page.locator("dialog").getByText("Finished: 1 of 1")).toBeVisible(LIVE);
  await expect(page.locator("dialog li")).toHaveText("ice cream1 of 1");
  await audit({ page });
  expect((await owner.save("Save as CSV")).text).toContain("'=Ben,2,1,1,0\r\n");
});
