import { readStrings } from "@/catalog/strings";
import { audit } from "./support/audit";
import { expectPlayed, startGroup, win } from "./support/group-steps";
import { action, DAY, joinAs, movesOf, NOON as now, noonOf, winAndPost } from "./support/server-steps";
import { LOCALES } from "./support/languages";
import { expect, test } from "./support/profiles";
import { withoutServer } from "./support/static-host";
import { answerOf, waysToType } from "./support/words";

const PHONE = { width: 375, height: 667 };

test.describe.configure({ timeout: 180_000 });
test.use({ actionTimeout: 20_000 });

test("a group of three keeps its table over two days, live and without spoilers @hosting", async ({
  profile,
}) => {
  const [ada, ben, cy] = [await profile({ now }), await profile({ now }), await profile({ now })];
  const sent: string[] = [];
  ben.page.on("request", (request) => void (request.postData() && sent.push(request.postData() ?? "")));
  await win(ben, 3);
  const link = await startGroup(ada, { title: "Family", player: "Ada" });
  expect(link).toMatch(/\/en\/groups#[\w-]{32}$/);
  await expect(ada.page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await ben.page.goto(link);
  await expect(ben.page.getByRole("heading", { name: /invited to .*Family/ })).toBeVisible();
  expect(sent).toEqual([JSON.stringify({ invitation: link.split("#")[1] })]);
  expect(await ben.page.context().cookies()).toEqual([]);
  await joinAs(ben, link, "Ben");
  await joinAs(cy, link, "Cy");
  await expectPlayed(ada, { Ben: 1, Ada: 0, Cy: 0 });

  await ada.button("Ben").click();
  await expect(ada.dialog).toContainText("Finish this puzzle to see the guesses.");
  await expect(ada.dialog.locator("[data-mark]")).toHaveCount(0);
  await ada.open();
  await winAndPost(ada, 4);
  await expect(ada.dialog.locator("[data-rank]")).toHaveText(/Place 2 of 2 in .Family/);
  await expect(ada.page.getByRole("complementary", { name: "Groups" }).locator("[data-player]")).toHaveCount(
    3,
  );
  await expectPlayed(cy, { Ben: 1, Ada: 1, Cy: 0 });
  await ada.page.goto("en/groups");
  await ada.button("Ben").click();
  await expect(ada.dialog.getByRole("listitem")).toHaveText(movesOf(3), { ignoreCase: true });
  await ada.button("Close").click();

  for (const { page } of [ada, ben, cy]) await page.clock.setSystemTime(noonOf(DAY + 1));
  await expect(ada.button("Ben")).toHaveCount(0);
  await win(cy, 1, "mastermind", DAY + 1);
  await win(cy, 2, "colors", DAY + 1);
  await win(ben, 2, "mastermind", DAY + 1);
  await expectPlayed(ada, { Cy: 2, Ben: 1, Ada: 0 });
  await expect(ada.page.locator("[data-winner]")).toHaveText(/Last week’s winner: .Ben.$/);
  await ada.page.getByRole("radio", { name: "All time" }).check();
  await expectPlayed(ada, { Cy: 2, Ben: 2, Ada: 1 });
  await ada.button("Full table").click();
  await ada.page.getByRole("radio", { name: "Week" }).check();
  await ada.button("Earlier").click();
  await expectPlayed(ada, { Ben: 1, Ada: 1, Cy: 0 });
  await ada.page.getByRole("radio", { name: "Month" }).check();
  await ada.page.getByRole("radio", { name: "Colors" }).check();
  await expectPlayed(ada, { Cy: 1, Ada: 0, Ben: 0 });

  const day = ada.page.getByRole("table", { name: "Today" });
  await expect(day.getByRole("columnheader")).toHaveText([
    "Today",
    "Mastermind",
    "Colors",
    "Wordguess",
    "Herd",
  ]);
  await expect(day.getByRole("row", { name: /^Cy/ }).getByRole("cell")).toHaveText(["1", "2", "–", "–"]);

  await ada.page.goto("en/today");
  await expect(ada.page.locator("[data-group]")).toHaveText("Family 2 of 3 have played");
  await ben.page.goto("en/today");
  await expect(ben.page.locator("[data-group]")).toHaveText("Family 2 of 3 have played · you are 2nd");
  await expect(ada.page.getByRole("link", { name: "Race" })).toBeVisible();
});

test("a group of three goes from an invitation through a reaction to a race", async ({ profile }) => {
  const [ada, ben, cy] = [await profile({ now }), await profile({ now }), await profile({ now })];
  await joinAs(ben, await startGroup(ada, { title: "Family", player: "Ada" }), "Ben");
  await ben.button("Invite friends").click();
  await joinAs(cy, await ben.dialog.getByRole("textbox").inputValue(), "Cy");

  await ben.button("Close").click();
  await ben.page.getByRole("link", { name: "Play today’s word" }).click();
  await ben.game.waitFor();
  await ben.guess(...movesOf(2));
  await expectPlayed(cy, { Ben: 1, Ada: 0, Cy: 0 });
  await ben.page.goto("en/groups");
  await expect(ben.page.getByRole("link", { name: "Play today’s word" })).toHaveAttribute("href", /colors$/);

  await cy.button("Ben").click();
  await cy.button("👏").dblclick();
  for (const { page } of [ada, ben]) await expect(page.locator("[data-reactions]")).toHaveText("👏");
  await ben.button("You").click();
  await expect(ben.dialog.locator("[data-reaction]")).toHaveText(/👏 .Cy.$/);
  await cy.button("🔥").click();
  await expect(ben.dialog.locator("[data-reaction]")).toHaveText(/🔥 .Cy.$/);
  await expect(cy.button("🔥")).toHaveAttribute("aria-pressed", "true");
  await cy.page.route("**/reactions", (route) => route.abort());
  await cy.button("😮").click();
  await expect(cy.dialog.getByRole("alert")).toContainText("No connection");
  await expect(cy.button("🔥")).toHaveAttribute("aria-pressed", "true");
  await cy.page.unrouteAll();
  await cy.button("🔥").click();
  await expect(ada.page.locator("[data-reactions]")).toHaveCount(0);
  for (const player of [ben, cy]) await player.button("Close").click();

  await cy.page.locator('[data-action="race"]').dblclick();
  await expect(ada.page.getByText("A race is on")).toBeVisible();
  for (const { page } of [ada, ben]) await page.locator('[data-action="join"]').click();
  await expect(cy.page.locator("[data-player]")).toHaveText([/Cy/, /Ada|Ben/, /Ada|Ben/]);
  await cy.page.locator('[data-action="go"]').click();
  for (const { game } of [ada, ben, cy])
    await expect(game).toHaveAttribute("data-status", "playing", { timeout: 10_000 });
  await ben.page.goto("en/groups");
  await ben.button("Back to the race").click();
  await expect(ben.game).toHaveAttribute("data-status", "playing");
});

test("an empty, invisible, overlong or taken name gets a message, and changes nothing", async ({
  profile,
}) => {
  const [ada, ben] = [await profile({ now }), await profile({ now })];
  async function expectRefused({ page }: typeof ada, field: string, text: string, message: RegExp) {
    const input = page.locator(`[name="${field}"]`);
    await input.fill(text);
    await input.press("Enter");
    await expect(input).toHaveAccessibleDescription(message);
  }
  await ada.page.goto("en/groups");
  await expectRefused(ada, "title", "   ", /Type a name/);
  const link = await startGroup(ada, { title: "Family", player: "Ada" });
  await ben.page.goto(link);
  for (const blank of ["", "\u200b", "\u3164\u2800"])
    await expectRefused(ben, "player", blank, /Type a name/);
  await expectRefused(ben, "player", "x".repeat(61), /too long/);
  await ben.page.locator('[name="player"]').fill("ADA");
  await ben.page.locator('[data-action="join"]').dblclick();
  await ben.button("No, I am somebody else").click();
  await expectPlayed(ada, { "ADA 2": 0, Ada: 0 });
  await expect(ada.page.locator("[data-claim]")).toHaveCount(0);
  await ada.button("Members and names").click();
  await expectRefused(ada, "title", "", /Type a name/);
  await expectRefused(ada, "player", "ada 2", /Another member has that name/);
  await expectPlayed(ben, { "ADA 2": 0, Ada: 0 });
});

test("Chinese guesses reach another member with their characters", async ({ profile }) => {
  test.skip(!LOCALES.includes("zh"), "not in this build");
  const options = { now, viewport: { width: 320, height: 568 } };
  const [ada, ben] = [await profile(options), await profile(options)];
  await joinAs(ben, await startGroup(ada, { player: "Ada" }, "zh"), "Ben");
  const answer = waysToType(answerOf("zh", "mastermind", DAY));
  await ben.open("zh");
  await ben.guess("zhuangmozuoyang");
  await ben.compose("脫穎而出", answer.characters);
  await expect(ben.game).toHaveAttribute("data-status", "won");
  await ada.open("zh");
  await ada.guess(answer.pinyin);
  await ada.dialog.locator("[data-rank]").click();
  await expectPlayed(ada, { Ada: 1, Ben: 1 });

  await ada.button("Ben").click();
  const rows = ada.dialog.getByRole("listitem");
  await expect(rows).toHaveCount(3);
  await expect(rows.first()).toHaveText("装zhuang模mo作zuo样yang");
  const written = (await rows.allTextContents()).map((text) => text.replace(/\P{Ideographic}/gu, ""));
  expect(written).toEqual(["装模作样", "脱颖而出", answer.characters]);
  await expect(rows.last().locator('[data-mark="bull"]')).toHaveCount(8);
  const tiles = await rows
    .first()
    .locator("[data-mark]")
    .evaluateAll((all) =>
      all.map((tile) => ({
        top: tile.getBoundingClientRect().top,
        spills: tile.scrollWidth > tile.clientWidth,
      })),
    );
  expect(tiles).toEqual(Array(8).fill({ top: tiles[0].top, spills: false }));
});

test("results wait out a lost connection and a 503, and hinted and archive games stay out", async ({
  profile,
}) => {
  const [ada, ben] = [await profile({ now }), await profile({ now })];
  await joinAs(ben, await startGroup(ada), "Player 2");
  await expectPlayed(ada, { Player: 0, "Player 2": 0 });
  await expect(ada.page.getByRole("heading", { name: "Our herd" })).toHaveCount(1);

  await ben.open(`en/colors?day=${DAY - 1}`);
  await ben.guess(...movesOf(1, "colors", DAY - 1));
  await expect(ben.game).toHaveAttribute("data-status", "won");

  await ben.page.route("**/api/v1/results", (route) => route.fulfill({ status: 503 }));
  await win(ben, 2);
  await ben.page.waitForResponse("**/api/v1/results");
  await ben.page.unrouteAll();
  await expectPlayed(ada, { "Player 2": 1, Player: 0 });

  await ben.open("en/colors");
  await ben.page.getByRole("complementary", { name: "Groups" }).waitFor();
  await ben.page.context().setOffline(true);
  await ben.guess(...movesOf(2, "colors"));
  await expect(ben.game).toHaveAttribute("data-status", "won");
  await ben.page.context().setOffline(false);
  await expectPlayed(ada, { "Player 2": 2, Player: 0 });

  // As when it is merged with the same puzzle from another device's archive.
  await ben.page.evaluate((key) => {
    localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key)!), hinted: true }));
  }, `wordherd:game:en/colors/${DAY}`);
  await ben.page.goto("en/about");
  await expectPlayed(ada, { "Player 2": 1, Player: 0 });
});

test("a refused first group keeps its form, and a table says when it is not live", async ({ profile }) => {
  const { page } = await profile({ now });
  const alert = page.locator("main").getByRole("alert").filter({ hasText: /./ });
  await page.route("**/api/v1/groups", (route) => route.fulfill({ status: 503 }));
  await page.goto("en/groups");
  await page.locator('[name="title"]').fill("Family");
  await page.locator('[data-action="start"]').click();
  await expect(alert).toContainText("The server has a problem");
  await page.unrouteAll();
  await page.locator('[data-action="start"]').click();
  await expect(page.getByRole("heading", { name: "Family" })).toBeVisible();

  await page.route("**/api/v1/{events,session.json}", (route) => route.abort());
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(alert).toContainText("No connection");
  await expect(page.locator("[data-player]")).toHaveCount(1);
  await page.unrouteAll();
  await page.clock.fastForward(60_000);
  await expect(alert).toHaveCount(0);
});

test("a device sends what the server turns out to lack", async ({ profile }) => {
  const ada = await profile({ now });
  await startGroup(ada, { player: "Ada" });
  // Acknowledged and then gone, as after a restore.
  await ada.page.route("**/api/v1/results", (route) =>
    route.request().method() === "POST" ? route.fulfill({ json: { refused: 0 } }) : route.fallback(),
  );
  const lost = ada.page.waitForResponse((response) => response.request().method() === "POST");
  await win(ada, 1);
  await lost;
  await ada.page.goto("about:blank");
  await ada.page.unrouteAll();
  await ada.page.goto("en/groups");
  await expectPlayed(ada, { Ada: 1 });
});

test("the owner renames, removes, renews and hands over, and anybody leaves", async ({ profile }) => {
  const [ada, ben, cy] = [await profile({ now }), await profile({ now }), await profile({ now })];
  const markup = "<img src=x> $t(site.close)";
  const link = await startGroup(ada, { player: "Ada" });
  await joinAs(ben, link, "Ben");
  await joinAs(cy, `${link}).`, markup);
  await ben.page.goto(link);
  await expectPlayed(ben, { [markup]: 0, Ada: 0, Ben: 0 });
  await expect(ben.page.locator("main img")).toHaveCount(0);
  await expect(ben.page.locator("[data-link]")).toHaveAttribute("data-link", link);
  await ada.button("Invite friends").click();
  await ada.page.getByRole("switch", { name: "Any member can invite" }).click();
  await expect(ben.page.locator("[data-link]")).toHaveCount(0);
  await ada.button("Close").click();

  await ada.button("Members and names").click();
  await ada.dialog.locator('[name="title"]').fill("Cousins");
  await ada.page.keyboard.press("Enter");
  await expect(ben.page.getByRole("heading", { name: "Cousins" })).toBeVisible();
  const member = (name: string) => ada.dialog.getByRole("listitem").filter({ hasText: name });
  await member(markup).getByRole("button", { name: "Remove" }).click();
  await expect(ada.dialog.last()).toContainText(`Remove “\u2068${markup}\u2069”`);
  await action(ada, "confirm").click();
  await expectPlayed(cy, {});
  await expect(cy.page.locator("[data-lost]")).toContainText("no longer in the group “\u2068Cousins");
  await cy.button("Close").click();
  await cy.page.goto(link);
  await expect(cy.page.locator("main").getByRole("alert")).toContainText("This invitation no longer works.");

  await member("Ben").getByRole("button", { name: "Make owner" }).click();
  await action(ada, "confirm").click();
  const second = await ben.page.locator("[data-link]").getAttribute("data-link");
  await ben.button("Invite friends").click();
  await ben.button("Renew the link").click();
  await action(ben, "confirm").click();
  await expect(ben.page.locator("[data-link]")).not.toHaveAttribute("data-link", second ?? "");
  await ben.button("Close").click();
  await ada.button("Leave the group").click();
  await action(ada, "confirm").click();
  await expectPlayed(ben, { Ben: 0 });
  await expectPlayed(ada, {});
  await ada.page.reload({ waitUntil: "load" });
  await ada.page.waitForFunction(() => !localStorage["wordherd:device:standing"].includes('"groups":[{'));
  await expect(ada.page.locator("[data-lost]")).toHaveCount(0);

  await ben.button("New group").click();
  await ben.page.locator('[name="title"]').fill("Work");
  await ben.page.locator('[data-action="start"]').dblclick();
  await expect(ben.page.getByRole("heading", { name: "Work" })).toBeVisible();
  await expect(ben.page.getByRole("group", { name: "Groups" }).getByRole("button")).toHaveCount(2);
  await ben.button("Cousins").click();
  await ben.page.reload();
  await expect(ben.page.getByRole("heading", { name: "Cousins" })).toBeVisible();
});

test("a site with no server offers no group and no race @static", async ({ player, page, context }) => {
  await withoutServer(context);
  await page.goto("en/groups");
  await expect(page.getByText("This site has no server for that.")).toBeVisible();
  await expect(player.button("Make a group")).toHaveCount(0);
  await page.getByRole("link", { name: "Import a group chat" }).click();
  await expect(page.locator('[data-action="read"]')).toBeVisible();
  await page.goto("en/today", { waitUntil: "networkidle" });
  await expect(page.getByRole("link", { name: /^(Race|Practice|Archive)$/ })).toHaveText([
    "Practice",
    "Archive",
  ]);
});

for (const [locale, colorScheme] of [
  ["en", "light"],
  ["he", "dark"],
] as const) {
  test(`the screens of groups in ${locale} fit a phone and have no violation`, async ({ profile }) => {
    test.skip(!LOCALES.includes(locale), "not in this build");
    const strings = readStrings(locale);
    const options = { now, colorScheme, viewport: PHONE, reducedMotion: "reduce" } as const;
    const [ada, ben] = [await profile(options), await profile(options)];

    const link = await startGroup(ada, { title: "משפחה & friends", player: "עדה" }, locale);
    await audit(ada, "a new group");
    await ben.page.goto(link);
    await ben.page.locator('[data-action="join"]').waitFor();
    await audit(ben, "an invitation");
    await joinAs(ben, link, "Ben");
    for (const player of [ben, ada]) {
      await player.open(locale);
      await player.tap(...movesOf(2, "mastermind", DAY, locale));
      await player.dialog.waitFor();
    }
    await ada.page.locator("[data-rank]").click();
    await expectPlayed(ada, { Ben: 1, עדה: 1 });
    await audit(ada, "a group");
    await ada.button("Ben").click();
    await ada.dialog.locator("[data-mark]").first().waitFor();
    await audit(ada, "guesses");
    await ada.page.keyboard.press("Escape");
    for (const key of ["group.invite", "group.otherBrowser", "group.new"] as const) {
      await ada.button(strings[key]).click();
      await audit(ada, key);
      await ada.page.keyboard.press("Escape");
    }
    await ada.button(strings["group.fullTable"]).click();
    await audit(ada, "the full table");
    await ada.button(strings["group.members"]).click();
    await audit(ada, "members");
    await ada.page.goto(`${locale}/today`);
    await ada.page.locator("[data-group]").waitFor();
    await audit(ada, "today");
  });
}
