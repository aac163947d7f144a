import { makePackCode } from "@/lib/pack/code";
import { idOf } from "@/lib/pack/pack";
import { packOf } from "@/test/packs";
import { audit } from "./support/audit";
import { LOCALES } from "./support/languages";
import type { Player } from "./support/player";
import { expect, test } from "./support/profiles";
import { action, addDevice, joinAs, LIVE, start } from "./support/server-steps";

test.describe.configure({ timeout: 180_000 });
test.use({ actionTimeout: 20_000 });

const PHONE = { viewport: { width: 320, height: 568 } };
const API = "**/api/v1/**";
const title = "Week 3";
const editLink = ({ page }: Player) => page.getByRole("link", { name: "See and edit the words" });
const row = ({ page }: Player, progress: string) => page.getByRole("link", { name: `${title} ${progress}` });

/** Finds each word in turn, and gives up for a `-`. */
async function play(player: Player, ...words: string[]) {
  for (const word of words) {
    await action(player, "go").click();
    await expect(player.game).toHaveAttribute("data-status", "playing");
    await (word === "-" ? player.giveUp() : player.guess(word));
    await expect(player.game).toHaveAttribute("data-status", word === "-" ? "lost" : "won");
  }
}

async function correct(maker: Player, words: string) {
  await maker.page.locator('[name="words"]').fill(words);
  await expect(action(maker, "start")).toHaveText(/^Correct/);
  await action(maker, "start").click();
  return (await maker.page.locator("[data-link]").getAttribute("data-link"))!;
}

async function give(teacher: Player, words: string) {
  await start(teacher, "en/pack", { title, words });
  await teacher.button(/Give it to/).click();
  await teacher.page.getByRole("link", { name: /This pack is in/ }).waitFor();
}

test("a group's pack is corrected after two pupils have played it", async ({ profile }) => {
  const [teacher, ben, cy] = [
    await profile(),
    await profile(PHONE),
    await profile({ ...PHONE, colorScheme: "dark" }),
  ];
  const invitation = await start(teacher, "en/groups");
  await joinAs(ben, invitation, "Ben");
  await joinAs(cy, invitation, "Cy");
  await give(teacher, "cat\ndgo\nhen\nowl");

  await ben.page.goto("en/today");
  await row(ben, "0 of 4 words").click();
  await action(ben, "go").waitFor();
  await expect(editLink(ben)).toHaveCount(0);
  await play(ben, "cat", "-", "-");
  await expect(row(cy, "0 of 4 words")).toBeInViewport(LIVE);
  await audit(cy);
  await row(cy, "0 of 4 words").click();
  await action(cy, "go").waitFor();
  // Cy's results reach the server only after the correction, and from another page.
  await cy.page.route(API, (route) => route.abort());
  await play(cy, "-", "dgo", "hen");

  await correct(teacher, "hen, it lays eggs\ncat\ndog\nowl\nfox");
  await expect(teacher.page.getByText("has this version")).toBeVisible(LIVE);
  await audit(teacher);
  await teacher.page.getByRole("link", { name: /This pack is in/ }).click();
  await expect(row(teacher, "5 words")).toBeVisible();
  await teacher.button("Results").click();
  await expect(teacher.page.locator('[data-missed="Ben"] bdi')).toHaveText(["hen"], LIVE);
  await cy.page.goto("about:blank");
  await cy.page.unrouteAll();
  await cy.page.goto("en/stats");
  await expect(teacher.page.locator('[data-missed="Cy"] bdi')).toHaveText(["cat"], LIVE);
  await cy.page.goto("en/today");
  await expect(row(cy, "2 of 5 words")).toBeVisible();
  await audit(cy);

  await ben.page.reload();
  await ben.button("Close").click();
  await expect(ben.page.getByText("This pack has been corrected")).toBeVisible(LIVE);
  await audit(ben);
  await play(ben, "dog", "-", "fox");
  await expect(teacher.page.locator('[data-missed="Ben"] bdi')).toHaveText(["hen", "owl"], LIVE);
  await expect(teacher.page.getByText("Members who have finished: 1 of 2")).toBeVisible(LIVE);
  await audit(teacher);
  expect((await teacher.save(/xlsx|Excel/)).name).toBe("Week 3.xlsx");
});

test("a short link follows once its maker is online, and opens without the server", async ({ profile }) => {
  const [maker, pupil] = [await profile(PHONE), await profile()];
  await start(maker, "en/pack", { title, words: "cat\ndgo\nhen" });
  await maker.button("Make a short link").click();
  const short = (await maker.page.locator('[data-link*="#s="]').getAttribute("data-link"))!;
  await pupil.page.goto(short);
  await play(pupil, "cat");

  await maker.page.route(API, (route) => route.abort());
  await correct(maker, "cat\ndog\nhen");
  await expect(maker.page.getByText("still opens another version")).toBeVisible();
  await expect(maker.page.locator("[data-correction]").getByText("No connection")).toBeVisible();
  await audit(maker);
  await maker.page.unrouteAll();
  await maker.button("Try again").click();
  await expect(maker.page.getByText("The short link opens this version")).toBeVisible();

  await pupil.page.goBack();
  await pupil.page.goto("en/today");
  await row(pupil, "1 of 3 words").click();
  await expect(pupil.page.getByText("This pack has been corrected")).toBeVisible();
  await pupil.page.route(API, (route) => route.abort());
  await pupil.page.goto("en/today");
  await pupil.page.goto(short);
  await play(pupil, "dog");
});

test("a long link carries progress past a skipped version, and next week's list is a new pack @static", async ({
  profile,
}) => {
  const [maker, pupil] = [await profile(PHONE), await profile()];
  const first = await start(maker, "en/pack", { title, words: "cat\ndgo\nhen" });
  await pupil.page.goto(first);
  await play(pupil, "cat", "dgo", "hen");
  await correct(maker, "cat\ndog\nhen");
  await pupil.page.goto(await correct(maker, "hen\ncat\ndog\nowl"));
  await play(pupil, "dog");
  await pupil.page.goBack();
  await expect(action(pupil, "go")).toHaveText("Go on · 4 of 4");
  await pupil.page.goto("en/pack");
  await expect(row(pupil, "")).toHaveText([/3 of 4 words/]);
  await expect(editLink(pupil)).toHaveCount(0);
  await pupil.page.goto(first);
  await play(pupil, "owl");

  await maker.page.locator('[name="words"]').fill("ant\nbee\ncat");
  await expect(action(maker, "start")).toHaveText("Make a separate new pack");
  await audit(maker);
  await maker.button(/^Correct “/).click();
  await expect(maker.page.locator("dialog")).toContainText("unchanged words: 1 of 4");
  await maker.button("Cancel").click();
  await expect(maker.page.locator("[data-link]")).toHaveCount(0);
  await action(maker, "start").click();
  await expect(row(maker, "")).toHaveText([/3 words/, /4 words/]);
});

test("a synced device and a colleague can edit, and only the owner changes the group's pack", async ({
  profile,
}) => {
  const [teacher, laptop, colleague] = [await profile(), await profile(), await profile()];
  const invitation = await start(teacher, "en/groups");
  await give(teacher, "cat\ndgo\nhen");
  const editor = teacher.page.url();
  await addDevice(teacher, laptop);
  await laptop.page.goto("en/pack");
  await expect(editLink(laptop)).toBeVisible(LIVE);

  await laptop.page.goto("en/groups");
  const given = (await row(laptop, "").getAttribute("href"))!;
  await colleague.page.goto(given);
  await expect(colleague.page.getByText("join it first")).toBeVisible();
  await start(colleague, "en/groups");
  await colleague.page.goto(given);
  await expect(colleague.page.getByText("join it first")).toBeVisible();
  await joinAs(colleague, invitation, "Dee");
  await row(colleague, "").click();
  await action(colleague, "go").waitFor();
  await colleague.page.route(API, (route) => route.abort());
  await colleague.page.goto("en/today");
  await row(colleague, "0 of 3 words").click();
  await action(colleague, "go").waitFor();
  await colleague.page.unrouteAll();

  await colleague.page.goto("en/today");
  await colleague.page.goto(editor);
  await correct(colleague, "cat\ndog\nhen");
  await expect(colleague.page.getByText("Only the group’s owner can")).toBeVisible();
  await expect(colleague.page.getByText("still has another version")).toBeVisible();
});

test("of the packs that 1.0 stored, the unplayed ones count as the player's own @static", async ({
  profile,
}) => {
  const player = await profile();
  await player.page.goto("en/pack");
  const played = { 0: { round: 0, moves: ["cat"], result: "won", at: 1 } };
  for (const [name, first] of Object.entries({ Made: {}, Played: played })) {
    const pack = packOf(["cat", "dog"], { title: name });
    const about = { code: await makePackCode(pack), locale: "en", title: name, size: 2 };
    const entry = { version: 1, id: idOf(pack), about, usedAt: 1, first, again: {} };
    await player.page.evaluate(
      (kept) => localStorage.setItem(`wordherd:pack:${kept.id}`, JSON.stringify(kept)),
      entry,
    );
  }
  await player.page.reload();
  await expect(player.page.locator("li", { has: editLink(player) })).toHaveText([/^Made/]);
  await player.page.getByRole("link", { name: /^Made/ }).click();
  await play(player, "cat");
  await player.button("Close").click();
  await expect(editLink(player)).toBeVisible();
});

test("changing the language keeps the pack @static", async ({ profile }) => {
  test.skip(!LOCALES.includes("he"), "not in this build");
  const player = await profile();
  await player.page.goto(await start(player, "en/pack", { title, words: "cat\ndog" }));
  await action(player, "go").waitFor();
  await player.page.locator('[data-open="language"]').first().click();
  await player.page.locator('dialog a[hreflang="he"]').click();
  await expect(player.page.getByText("played in its own language")).toBeVisible();
  await play(player, "cat");
});
