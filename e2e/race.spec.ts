import { readGoals, readLanguage } from "@/catalog/folder";
import { score } from "@/lib/games/score";
import { audit } from "./support/audit";
import { misfits } from "./support/fit";
import { LOCALES } from "./support/languages";
import type { Player } from "./support/player";
import { expect, test } from "./support/profiles";
import { action, joinAs } from "./support/server-steps";
import { waysToType } from "./support/words";

const PHONE = { viewport: { width: 360, height: 640 } };

const row = ({ page }: Player, name: string) => page.locator(`[data-player="${name}"]`);
const expectStatus = (player: Player, status: string) =>
  expect(player.game).toHaveAttribute("data-status", status, { timeout: 10_000 });

/** `choices` are the places of the game and of the number of rounds among their options. */
async function makeRace(host: Player, locale: string, choices: number[] = [], name = "Ann") {
  host.locale = locale;
  await host.page.goto(`${locale}/race`);
  for (const [group, choice] of choices.entries())
    await host.page.getByRole("group").nth(group).getByRole("radio").nth(choice).check();
  await host.page.locator('[name="player"]').fill(name);
  await action(host, "start").dblclick();
  return (await host.page.locator("[data-link]").getAttribute("data-link"))!;
}

/** Finds the word as a player must, by the board's counts. */
async function solve(player: Player, locale = "en", enter = (word: string) => player.guess(word)) {
  const language = readLanguage(locale);
  const { read } = language.letters;
  let possible = readGoals(language).daily.map(({ spelling }) => read(spelling));
  const spread = (guess) =>
    new Set(possible.map(({ keys }) => JSON.stringify(score(keys, guess.keys), ["bulls", "cows"]))).size;
  for (let turn = 0; (await player.game.getAttribute("data-status")) === "playing"; turn++) {
    const guess = possible.slice(0, 40).reduce((best, word) => (spread(word) > spread(best) ? word : best));
    await enter(guess.spelling);
    const scored = player.scoredRows.nth(turn);
    const [bulls, cows] = [await scored.getAttribute("data-bulls"), await scored.getAttribute("data-cows")];
    if (Number(bulls) === guess.keys.length) break;
    possible = possible.filter(({ keys }) => {
      const counts = score(keys, guess.keys);
      return `${counts.bulls} ${counts.cows}` === `${bulls} ${cows}`;
    });
    if (turn + 1 === language.settings.tries.mastermind) break;
  }
  await expect(player.game).toHaveAttribute("data-status", /won|lost/);
}

test("a race of three survives a reload, a lost connection and a wrong clock, and ends in a rematch", async ({
  profile,
}) => {
  test.slow();
  const [ann, ben, cy] = [
    await profile(),
    await profile(PHONE),
    await profile({ now: new Date("2031-05-05") }),
  ];
  const link = await makeRace(ann, "en", [0, 0]);
  await expect(action(ann, "go")).toBeDisabled();
  await joinAs(ben, link, "<b>Ben</b>");
  await joinAs(cy, link, "Cy");
  await expect(ann.page.locator("[data-player]")).toHaveText([/Ann/, /<b>Ben<\/b>/, /Cy/]);
  await audit(ann);
  await action(ann, "go").dblclick();
  for (const player of [ann, ben, cy]) await expectStatus(player, "playing");

  await ben.guess("qqqqq");
  await expect(ben.page.locator(".toast")).toHaveText("Not in the word list");
  for (let tile = 0; tile < 5; tile++) await ben.key("Backspace").click();
  // As an IME delivers it: through the field, with no keys.
  await ben.page.keyboard.insertText("aahed");
  await ben.page.keyboard.press("Enter");
  await ben.page.keyboard.type("zo");
  await expect(ben.page.locator('.game [role="status"]')).toHaveText(/^aahed: .* 9 tries left$/);
  await expect(row(ann, "<b>Ben</b>")).toHaveText("<b>Ben</b>1");
  await ben.expectDraft("Z O");
  await ben.reload();
  await expect(ben.scoredRows).toHaveCount(1);
  await ben.expectDraft("Z O");
  await audit(ben);

  await ben.page.context().setOffline(true);
  await ben.guess("eae");
  await expect(ben.page.getByText("No connection. Trying again…")).toBeVisible();
  await ben.page.context().setOffline(false);
  await expect(ben.scoredRows).toHaveCount(2);
  await ben.guess(..."abaci yucas xylyl wushu vuggs umiaq tsked abaft".split(" "));
  await expectStatus(ben, "lost");
  await solve(cy);
  await expect(row(ben, "Cy")).toHaveAttribute("data-played", "1");
  await expect(ben.page.getByText("The word was")).toHaveCount(0);

  await solve(ann);
  for (const player of [ann, ben, cy]) {
    await expect(player.page.locator('[data-player][data-played="1"]')).toHaveCount(3);
    await expect(player.page.getByText("The word was")).toBeVisible();
  }
  await expect(ben.page.locator(".row-answer")).toBeVisible();
  const keptWords = ({ page }: Player) =>
    page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("wordherd:word:")).length);
  await expect.poll(() => Promise.all([ann, ben].map(keptWords))).toEqual([0, 1]);
  await expect(ann.page.locator('[data-rival="<b>Ben</b>"] li').first()).toHaveText("AAHED");
  await expect(ann.page.locator("[data-rival]")).toHaveCount(2);
  await expect(ben.page.getByRole("heading", { name: /^Winner: / })).toBeVisible();
  await expect(ben.page.getByRole("link", { name: "Look it up in Wiktionary" })).toBeVisible();
  await audit(ben);
  expect(await ann.page.evaluate(() => Object.keys(localStorage).sort())).toEqual([
    "wordherd:device:race",
    "wordherd:device:standing",
    "wordherd:preferences",
  ]);

  await action(ann, "rematch").click();
  for (const player of [ann, ben, cy]) {
    await expectStatus(player, "playing");
    await expect(player.scoredRows).toHaveCount(0);
  }
});

test("the host changes the race in its lobby, and a racer who wandered off finds the way back", async ({
  profile,
}) => {
  const [ann, ben] = [await profile(), await profile(PHONE)];
  await joinAs(ben, await makeRace(ann, "en"), "Ben");
  await expect(ben.page.getByText("Change the race")).toHaveCount(0);
  await ann.page.getByText("Change the race").click();
  for (const name of ["Wordguess", "Fewer tries"]) await ann.page.getByRole("radio", { name }).check();
  await expect(ben.page.getByText("In a tie, fewer tries win")).toBeVisible();
  await action(ann, "go").click();
  for (const player of [ann, ben]) await expectStatus(player, "playing");
  await expect(ben.page.locator(".letter-board")).toBeVisible();

  await ben.page.goto("en/race");
  await ben.page.getByRole("link", { name: "Back to the race" }).click();
  await expectStatus(ben, "playing");
  await ben.button("Leave the race").click();
  await ben.dialog.locator('[data-action="confirm"]').click();
  await expect(action(ben, "start")).toBeVisible();
  await expect(ben.page.getByText("Back to the race")).toHaveCount(0);

  await ann.page.keyboard.type("abcdefghijklmnopqrstuvwxyz", { delay: 50 });
  await expect(ann.page.getByRole("columnheader", { name: "tries" })).toBeVisible();
});

test("Wordguess goes on after the host has closed the tab, and after another has left", async ({
  profile,
}) => {
  test.slow();
  const [ann, ben, cy] = [await profile(), await profile(), await profile()];
  const link = await makeRace(ann, "en", [2], "");
  await joinAs(ben, link, "Ben");
  await joinAs(cy, link, "Cy");
  await expect(row(ben, "Player 1")).toBeVisible();
  await ann.page.goto("about:blank");
  await action(ben, "go").click();
  await expectStatus(ben, "playing");
  await ben.page.keyboard.type("abcdefghijklmnopqrstuvwxyz");
  await expect(ben.game).toHaveAttribute("data-status", /won|lost/);

  await ann.page.goto(link);
  for (const player of [ann, cy]) {
    await player.button("Leave the race").click();
    await action(player, "confirm").click();
    await expect(action(player, "start")).toBeVisible();
  }
  await ben.page.context().setOffline(true);
  await action(ben, "go").click();
  await expect(ben.page.getByText("No connection. Trying again…")).toBeVisible();
  await ben.page.context().setOffline(false);
  await expect(ben.page.getByText("Round 2 of 3")).toBeVisible();
});

test("a Hebrew race is Hebrew under any route, and fits a small phone with thirty racers @hosting", async ({
  profile,
  playwright,
}) => {
  test.skip(!LOCALES.includes("he"), "not in this build");
  test.slow();
  const [host, guest] = [await profile(), await profile({ ...PHONE, colorScheme: "dark" })];
  const link = await makeRace(host, "he");
  await joinAs(guest, link.replace("/he/race", "/en/race"), "דנה");
  await expect(guest.page).toHaveURL(link);
  for (let seat = 3; seat <= 30; seat++) {
    const other = await playwright.request.newContext();
    const data = { invitation: link.split("#")[1], name: `A rather long name ${seat}` };
    await expect(await other.post(new URL("../api/v1/races/join", link).href, { data })).toBeOK();
    await other.dispose();
  }
  await action(host, "go").click();
  await expectStatus(guest, "playing");
  await expect(guest.page.locator("[data-player]")).toHaveCount(30);
  for (const part of [guest.key("Enter"), guest.draft.first(), guest.page.getByRole("timer")])
    await expect(part).toBeInViewport({ ratio: 1 });
  expect(await guest.page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
  guest.locale = "he";
  await solve(guest, "he", (word) => guest.tap(word));
  expect(await misfits(guest.game)).toEqual([]);
  await audit(guest);
});

test("a Chinese race is run in pinyin and through an IME", async ({ profile }) => {
  test.skip(!LOCALES.includes("zh"), "not in this build");
  test.slow();
  const [ann, ben] = [await profile(), await profile(PHONE)];
  await joinAs(ben, await makeRace(ann, "zh", [0, 0]), "小明");
  await action(ann, "go").click();
  for (const player of [ann, ben]) await expectStatus(player, "playing");

  await ben.compose("蛇蛇添添");
  await expect(ben.page.locator(".toast")).toHaveText("词库里没有这个词");
  for (let character = 0; character < 4; character++) await ben.page.keyboard.press("Backspace");
  await ben.page.keyboard.type("zhuangmo");
  await ben.expectDraft("zh uang m o");
  await ben.reload();
  await expectStatus(ben, "playing");
  await ben.expectDraft("zh uang m o");
  for (let tile = 0; tile < 4; tile++) await ben.page.keyboard.press("Backspace");
  let composed = "";
  await solve(ben, "zh", (word) => {
    composed += waysToType(word).characters;
    return ben.compose(waysToType(word).characters);
  });
  await solve(ann, "zh", (word) => ann.guess(waysToType(word).pinyin));

  for (const player of [ann, ben]) {
    await expect(player.page.locator('[data-player][data-played="1"]')).toHaveCount(2);
    await expect(player.page.getByRole("status").locator("strong")).toHaveText(/^\p{Ideographic}{4}\(/u);
  }
  const signs = await ben.scoredRows
    .locator("[data-tile]")
    .evaluateAll((tiles) => tiles.map(({ dataset }) => dataset.sign).join(""));
  expect(signs).toBe(composed);
  expect(await misfits(ben.game)).toEqual([]);
});

test("a page reloaded during an outage keeps trying its race by itself", async ({ profile }) => {
  const ann = await profile();
  await makeRace(ann, "en");
  await ann.page.route("**/api/v1/**", (route) => route.abort());
  await ann.page.reload();
  await expect(ann.page.getByText("No connection. Trying again…")).toBeVisible();
  await ann.page.unrouteAll();
  await ann.page.route("**/api/v1/session.json", (route) => route.abort());
  await expect(row(ann, "Ann")).toBeVisible({ timeout: 10_000 });
});

test("a dead link says so, and nothing is sent before a race is made @hosting", async ({ profile }) => {
  const player = await profile();
  await player.page.goto("en/race#cut-off");
  await expect(player.page.getByText("This race has ended, or its link is damaged.")).toBeVisible();
  await player.page.getByRole("link", { name: "Make a race" }).click();
  await expect(action(player, "start")).toBeVisible();
  await audit(player);
  expect(await player.page.context().cookies()).toEqual([]);
});

test("a race is played with a pack's words and clues", async ({ profile }) => {
  const [teacher, pupil] = [await profile(), await profile(PHONE)];
  const answers = { "cold and sweet": "icecream", "a small pet": "cat" };
  await teacher.page.goto("en/pack");
  await teacher.page.locator("textarea").fill("ice cream, cold and sweet\ncat, a small pet");
  await action(teacher, "start").click();
  await teacher.page.getByRole("link", { name: "Race with these words" }).click();
  await expect(teacher.page.getByRole("radio", { name: "Colors" })).toBeChecked();
  await expect(teacher.page.getByRole("group", { name: "Rounds" })).toHaveText("Rounds12");
  await audit(teacher);
  await action(teacher, "start").click();
  await joinAs(pupil, (await teacher.page.locator("[data-link]").getAttribute("data-link"))!, "Ben");
  await expect(pupil.page.getByText("2 words")).toBeVisible();
  const clues = [];
  for (let round = 0; round < 2; round++) {
    await action(teacher, "go").click();
    await expectStatus(pupil, "playing");
    await expectStatus(teacher, "playing");
    const clue = await pupil.page.locator("[data-clue]").innerText();
    clues.push(clue);
    expect(await misfits(pupil.game)).toEqual([]);
    for (const player of [pupil, teacher]) {
      await player.guess(answers[clue]);
      await expectStatus(player, "won");
    }
  }
  expect(clues.sort()).toEqual(Object.keys(answers).sort());
  await expect(pupil.page.getByRole("heading", { name: /Winner.*Ben/ })).toBeVisible();
});
