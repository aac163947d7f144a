// The interface in another language than the puzzle.
import type { Page } from "@playwright/test";
import { readLanguage } from "@/catalog/folder";
import { readStrings } from "@/catalog/strings";
import { violations } from "./support/axe";
import { misfits } from "./support/fit";
import { hold } from "./support/hold";
import { LOCALES } from "./support/languages";
import { untilKept } from "./support/offline";
import { expect, test } from "./support/player";
import { answerOf } from "./support/words";

test.skip(!["en", "fa", "ar"].every((code) => LOCALES.includes(code)), "not in this build");
test.use({ viewport: { width: 360, height: 640 } });

const PAIRS = [
  { locale: "fa", ui: "en" },
  { locale: "en", ui: "ar" },
];
const PAGES = {
  today: "today.title",
  stats: "stats.title",
  archive: "mode.archive",
  create: "create.title",
  league: "league.title",
  groups: "group.title",
  race: "race.title",
  pack: "pack.title",
  sync: "sync.title",
  words: "myWords.title",
  about: "about.title",
};

const directionOf = (code: string) => readLanguage(code).settings.direction;
const offer = (page: Page) => page.locator('[data-action="interface"]');

async function expectInterface(page: Page, code: string) {
  await expect(page.locator("html")).toHaveAttribute("lang", code);
  await expect(page.locator("html")).toHaveAttribute("dir", directionOf(code));
  await expect(page.locator('[data-open="menu"]')).toHaveAccessibleName(readStrings(code)["site.menu"]);
  await expect(page.locator("body")).toHaveCSS("opacity", "1");
}

function requestsFor(page: Page): string[] {
  const files: string[] = [];
  page.context().on("request", (request) => files.push(...(request.url().match(/interface\/.*/) ?? [])));
  return files;
}

for (const { locale, ui } of PAIRS) {
  const strings = readStrings(ui);

  test.describe(`${locale} with menus in ${ui}`, () => {
    test.use({ serviceWorkers: "allow" });

    test("is played online and offline, and shared as without the setting @hosting", async ({
      player,
      page,
      context,
    }) => {
      await player.open(`${locale}?ui=${ui}`);
      await expectInterface(page, ui);
      await expect(page).toHaveURL(new RegExp(`/${locale}/?$`));
      await expect(page.locator(".tabs a").first()).toHaveText(strings["mastermind.tab"]);
      await expect(player.key("Enter")).toHaveText(strings["keys.enter"]);
      await expect(player.draft.first()).toHaveCSS("direction", directionOf(locale));
      await expect(
        page.locator(`[data-tile]:not(:lang(${locale})), .key[lang]:not(:lang(${locale}))`),
      ).toHaveCount(0);
      await player.tap(answerOf(locale));
      await expect(player.dialog).toContainText(strings["share.copy"]);
      await expect(player.dialog.locator("[data-hop]").first()).toHaveCSS("direction", directionOf(locale));
      await expect(page).toHaveTitle(`${strings["mastermind.name"]} · Wordherd`);
      const shared = await player.copy();
      expect(shared).toContain(`Wordherd Mastermind ${locale.toUpperCase()} 359 1/`);
      expect(shared).not.toContain("ui=");

      await untilKept(page, "start.js", `interface/${ui}`);
      await context.setOffline(true);
      await player.open(`${locale}/colors`);
      await expectInterface(page, ui);
      await player.tap(answerOf(locale, "colors"));
      await expect(player.dialog).toContainText(strings["share.copy"]);
      await page.goto(`${locale}/today`);
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(strings["today.title"]);
    });
  });

  test(`every page of ${locale} is in ${ui}, and fits`, async ({ player, page }) => {
    test.slow();
    for (const [path, key] of Object.entries(PAGES)) {
      await page.goto(`${locale}/${path}${path === "today" ? `?ui=${ui}` : ""}`);
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(strings[key]);
      await expectInterface(page, ui);
      await expect(page).toHaveTitle(`${strings[key]} · Wordherd`);
      expect(await misfits(page.locator("body"))).toEqual([]);
    }
    await page.goto(`${locale}/learn?lesson=1`);
    await expect(page.locator("[data-lesson] [data-tile]").first()).toHaveCSS(
      "direction",
      directionOf(locale),
    );
    await expect(page.getByText(strings["learn.tapBull"])).toBeVisible();
    await page.goto(`${locale}/nowhere`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(strings["site.notFound"]);
    await player.open(locale);
    await expectInterface(page, ui);
    expect(await violations(page)).toEqual([]);
  });
}

test("the menu changes it in mid-game, in other tabs too, and back", async ({ player, page, context }) => {
  const other = await context.newPage();
  await other.goto("en/today");
  await other.locator("[data-figure=days]").waitFor();
  await player.open("en?practice");
  await player.guess("xylyl");
  await page.keyboard.type("mo");
  await player.button("Menu").click();
  await page.locator('[name="ui"]').selectOption("fa");
  await expectInterface(page, "fa");
  await expect(player.dialog.getByRole("heading", { level: 2 })).toHaveText(readStrings("fa")["site.menu"]);
  await expect(player.scoredRows.locator(".badge")).toHaveText([/[۰-۵]/, /[۰-۵]/]);
  await player.expectDraft("M O");
  await expectInterface(other, "fa");
  await context.setOffline(true);
  await page.locator('[name="ui"]').selectOption("ar");
  await expect(player.dialog.getByRole("alert")).toBeVisible();
  await expect(page.locator('[name="ui"]')).toHaveValue("fa");
  await page.locator('[name="ui"]').selectOption("");
  await expectInterface(page, "en");
  await expect(page).toHaveTitle("Mastermind Letters · Wordherd");
  await expect(player.key("Enter")).toHaveText("Enter");
  await context.setOffline(false);
  await player.reload();
  await expectInterface(page, "en");
});

test("the rest of the address is kept, and an unknown code is ignored", async ({ player, page }) => {
  await player.open("en?practice&ui=AR&length=6");
  await expectInterface(page, "ar");
  await expect(page).toHaveURL(/\/en\/?\?practice&length=6$/);
  await expect(player.draft).toHaveCount(6);
  for (const code of ["xx", "", "..%2Fen", "%"]) {
    await player.open(`en?ui=${code}&day=3`);
    await expectInterface(page, "ar");
    await expect(page).toHaveURL(/\?day=3$/);
    await expect(player.game).toHaveAttribute("data-puzzle", "3");
  }
});

test("until the strings come nothing shows and no key is lost, and without them the game plays", async ({
  player,
  page,
}) => {
  const release = await hold(page, "**/interface/*.json");
  await page.clock.pauseAt(new Date("2026-12-25T13:00:00Z"));
  await player.open("en?ui=ar");
  await page.keyboard.type("sta");
  await expect(page.locator("body")).toHaveCSS("opacity", "0");
  await page.clock.runFor(3000);
  await expectInterface(page, "en");
  release();
  await expectInterface(page, "ar");
  await player.expectDraft("S T A");

  for (const file of ["ar.json", "start.js"]) {
    await page.route(`**/interface/${file}`, (route) => route.abort());
    await player.reload();
    await expectInterface(page, "en");
  }
  await player.guess("re");
  await expect(player.scoredRows).toHaveCount(1);
});

test("the arrow keys follow the board, not the page", async ({ player, page }) => {
  await player.open("en?ui=ar");
  await expectInterface(page, "ar");
  await page.keyboard.type("sta");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("y");
  await player.expectDraft("S T Y");
});

test.describe("a first visit", () => {
  test.use({ firstVisit: true });

  test("in the browser's language downloads nothing for this", async ({ player, page }) => {
    const files = requestsFor(page);
    await player.open("en");
    await player.dialog.waitFor();
    await page.goto("en/today");
    await page.locator("[data-figure=days]").waitFor();
    expect(files).toEqual([]);
    await expect(offer(page)).toHaveCount(0);
  });

  test("is offered the browser's language in the rules, which then explain the puzzle's letters in it", async ({
    player,
    page,
  }) => {
    await player.open("fa");
    await expect(player.dialog).toContainText(readLanguage("fa").settings.note!);
    await player.dialog.getByRole("button", { name: "Menus in English" }).click();
    await expect(player.dialog.getByRole("heading")).toHaveText("How to play");
    await expect(player.dialog).toContainText(/count as the same letter: .ا\s=\sآ/);
    await expect(player.dialog).toContainText(readStrings("fa")["example.answer"]);
    await expect(offer(page)).toHaveCount(0);
    await player.reload();
    await expectInterface(page, "en");
  });

  test("hears nothing of the interface language's own letters", async ({ player, page }) => {
    await player.open("en?ui=fa");
    await expect(player.dialog).toContainText(readStrings("fa")["help.repeats"]);
    await expect(player.dialog).not.toContainText(readLanguage("fa").settings.note!);
    await expect(page.locator(".example .tile").first()).toHaveCSS("direction", "ltr");
  });
});

for (const path of ["fa", "fa/today"])
  test(`${path} makes the offer once`, async ({ player, page }) => {
    const files = requestsFor(page);
    await page.goto(path);
    if (path === "fa") {
      await player.game.waitFor();
      expect(files).toEqual([]);
      await page.locator('[data-open="menu"]').click();
    }
    await expect(page.locator("[data-offer]").getByRole("button")).toHaveText("Menus in English");
    if (path === "fa") {
      await page.keyboard.press("Escape");
      await expect(offer(page)).toHaveCount(1);
      await page.keyboard.type("س");
      await expect(offer(page)).toHaveCount(0);
    }
    expect(await violations(page)).toEqual([]);
    await player.open("ar");
    await expectInterface(page, "ar");
    await expect(offer(page)).toHaveCount(0);
    expect(files).toEqual(["interface/offer.js"]);
  });
