import { audit } from "./support/audit";
import { LOCALES } from "./support/languages";
import { havePlayed } from "./support/past-games";
import type { Player } from "./support/player";
import { expect, test } from "./support/profiles";
import { action, LIVE, start } from "./support/server-steps";
import { answerOf, wrongWords } from "./support/words";

const now = new Date("2026-12-25T12:00:00Z");
const ANSWER = answerOf();
const WRONG = wrongWords("en", ANSWER, 3);
const EXCHANGE = "**/api/v1/sync";

const expectStatus = ({ page }: Player, status: string) =>
  expect(page.locator("[data-sync]")).toHaveAttribute("data-sync", status);

async function invite(player: Player, locale = "en") {
  const link = await start(player, `${locale}/sync`);
  await expectStatus(player, "saved");
  return link;
}

async function join(player: Player, link: string) {
  await player.page.goto(link);
  await action(player, "join").click();
  await expectStatus(player, "saved");
}

async function expectPlayed({ page }: Player, count: number) {
  await page.goto("en/stats?game=colors");
  await expect(page.locator('[data-figure="played"]')).toContainText(String(count));
}

async function confirm(player: Player, name: string | RegExp) {
  await player.button(name).click();
  await action(player, "confirm").click();
}

test("a game started on one device is finished on the other, and both show it live @smoke", async ({
  profile,
}) => {
  const [phone, laptop] = [await profile({ now }), await profile({ now })];
  await phone.open();
  await phone.guess(WRONG[0]);
  await expect(phone.scoredRows).toHaveCount(1);
  expect(await phone.page.context().cookies()).toEqual([]);
  const link = await invite(phone);

  await laptop.page.goto(link);
  await action(laptop, "join").waitFor();
  expect(await laptop.page.context().cookies()).toEqual([]);
  await action(laptop, "join").dblclick();
  await expectStatus(laptop, "saved");
  expect(laptop.page.url()).not.toContain("#");
  await expect(phone.page.locator("[data-device]")).toHaveCount(2);
  await expect(phone.page.locator("[data-link]")).toHaveCount(0);

  await phone.page.locator("[data-device] summary").last().click();
  const name = phone.page.getByLabel("Name of the device");
  await name.fill(" ");
  await name.press("Enter");
  await expect(phone.page.getByText("Type a name.")).toBeVisible();
  await name.fill("<i>Kitchen</i>");
  await name.press("Enter");
  await expect(laptop.page.locator("[data-device]").last()).toContainText("<i>Kitchen</i>");

  await phone.open();
  await laptop.open();
  await expect(laptop.scoredRows).toHaveCount(1);
  await phone.guess(WRONG[1]);
  await expect(laptop.scoredRows).toHaveCount(2);
  await laptop.guess(ANSWER);
  await expect(phone.game).toHaveAttribute("data-status", "won");

  const stranger = await profile();
  await stranger.page.goto(link);
  await action(stranger, "join").click();
  await expect(stranger.page.locator("main").getByRole("alert")).toContainText("wrong, used or expired");
});

test("a practice game goes on where it is opened next, if that asks for the same kind", async ({
  profile,
}) => {
  const [phone, laptop] = [await profile({ now }), await profile({ now })];
  // More games than sync treats as live play, so the laptop imports them in bulk.
  await havePlayed(
    phone.page,
    Array.from({ length: 20 }, (_, index) => ({ number: index + 1 })),
  );
  await phone.open("en/colors?practice");
  await phone.guess("xylyl");
  await expect(phone.scoredRows).toHaveCount(1);
  await join(laptop, await invite(phone));
  await laptop.open("en/colors?practice");
  await expect(laptop.scoredRows).toHaveCount(1);
  await laptop.giveUp();
  await laptop.open("en/colors?practice");
  await expect(laptop.scoredRows).toHaveCount(0);

  await phone.open("en/herd?practice&boards=2");
  await laptop.open("en/herd?practice&boards=2");
  await phone.guess("xylyl");
  await expect(laptop.scoredRows).toHaveCount(2);
  await laptop.guess("wushu");
  await expect(phone.scoredRows).toHaveCount(4);
  for (const kind of ["", "&boards=2&length=6", "&boards=2&counts"]) {
    await laptop.open(`en/herd?practice${kind}`);
    await expect(laptop.scoredRows).toHaveCount(0);
  }
});

const PACK =
  "cat dog hen fox owl bee ant elk yak emu ram ewe pig cow bat rat eel cod jay ape gnu koi doe".split(" ");

/** Makes the pack, and leaves its link open. */
async function makePack(player: Player) {
  const link = await start(player, "en/pack", { words: PACK.join("\n") });
  await player.page.goto(link);
  return link;
}

async function goOnTo(player: Player, number: number) {
  await action(player, "go").click();
  await expect(player.game).toContainText(`${number} of 23`);
  await expect(player.game).toHaveAttribute("data-status", "playing");
}

async function solvePackWords(player: Player, ...numbers: number[]) {
  for (const number of numbers) {
    await goOnTo(player, number);
    await player.guess(PACK[number - 1]);
    await expect(player.game).toHaveAttribute("data-status", "won");
  }
}

test("a pack begun on one device goes on on the other, live and after playing apart", async ({ profile }) => {
  test.slow();
  const [phone, laptop] = [await profile({ now }), await profile({ now })];
  const link = await makePack(phone);
  await goOnTo(phone, 1);
  await phone.giveUp();
  await solvePackWords(phone, 2, 3, 4, 5, 6);
  await goOnTo(phone, 7);
  await phone.guess("nut");
  await expect(phone.scoredRows).toHaveCount(1);
  await join(laptop, await invite(phone));

  await laptop.page.goto("en/pack");
  await laptop.page.getByRole("link", { name: "6 of 23 words" }).click();
  await expect(action(laptop, "go")).toContainText("7 of 23");
  await goOnTo(laptop, 7);
  await expect(laptop.scoredRows).toHaveText([/^NUT/]);
  await phone.page.goto(link);
  await expect(phone.game).toContainText("7 of 23");
  await laptop.guess(PACK[6]);
  await expect(phone.game).toHaveAttribute("data-status", "won", LIVE);

  await goOnTo(phone, 8);
  await phone.page.context().setOffline(true);
  await solvePackWords(laptop, 8, 9);
  await phone.guess("nut", "oak", "fig");
  await expect(phone.scoredRows).toHaveCount(3);
  await phone.page.context().setOffline(false);
  await expect(phone.game).toHaveAttribute("data-status", "won", LIVE);
  for (const player of [phone, laptop]) {
    await player.button("Close").click();
    await expect(action(player, "go")).toContainText("10 of 23", LIVE);
  }
  await solvePackWords(phone, ...PACK.map((_, index) => index + 1).slice(9));
  await expect(action(laptop, "again")).toBeVisible(LIVE);
  await expect(action(laptop, "go")).toHaveCount(0, LIVE);
  expect((await laptop.copy()).match(/🟩|⬜/gu)).toEqual(["⬜", ...Array(22).fill("🟩")]);
});

test("a pack started afresh on one device does not stay at its old word on the other", async ({
  profile,
}) => {
  test.slow();
  const [phone, laptop] = [await profile({ now }), await profile({ now })];
  await join(laptop, await invite(phone));
  const link = await makePack(phone);
  await solvePackWords(phone, 1, 2);
  await goOnTo(phone, 3);

  await laptop.page.goto("en/pack");
  await expect(laptop.page.getByText("2 of 23 words")).toBeVisible(LIVE);
  await confirm(laptop, "Remove");
  await expect(action(phone, "go")).toHaveText("Play", LIVE);
  await laptop.page.goto(link);
  await solvePackWords(laptop, 1);
  await phone.page.reload();
  await expect(action(phone, "go")).toContainText("2 of 23", LIVE);
  await solvePackWords(phone, 2);
});

test("a typed code merges two histories, and an import and a setting follow @hosting", async ({
  profile,
}) => {
  const [phone, laptop] = [await profile({ now }), await profile({ now })];
  await havePlayed(
    phone.page,
    Array.from({ length: 120 }, (_, index) => ({ number: index + 1 })),
  );
  // The statistics move these to the archive.
  await expectPlayed(phone, 120);
  await phone.page.waitForFunction(() => localStorage.length < 20);
  await havePlayed(laptop.page, [{ number: 200 }]);
  await invite(phone);
  const code = await phone.page.locator("[data-code]").innerText();

  await laptop.page.goto("en/sync");
  await laptop.page.locator('[name="code"]').fill(code.slice(1));
  await action(laptop, "join").click();
  await expect(laptop.page.locator("main").getByRole("alert")).toHaveText(
    "That is not a whole code or link.",
  );
  await laptop.page.locator('[name="code"]').fill(` ${code.toLowerCase().replace("-", " ")} `);
  await laptop.page.keyboard.press("Enter");
  await expectStatus(laptop, "saved");
  for (const player of [phone, laptop]) await expectPlayed(player, 121);

  const game = await laptop.page.evaluate(() => JSON.parse(localStorage["wordherd:game:en/colors/200"]));
  const file = {
    format: "wordherd",
    version: 1,
    games: [{ ...game, number: 201 }],
    preferences: { theme: "dark" },
  };
  await laptop.page.getByLabel("Or paste it here").fill(JSON.stringify(file));
  await action(laptop, "read").click();
  const arrived = phone.page.waitForResponse(
    async (response) => response.url().endsWith("/sync") && (await response.text()).includes("en/colors/201"),
  );
  await action(laptop, "confirm").click();
  await arrived;
  await expect(phone.page.locator('[data-figure="played"]')).toContainText("122");
  await expect(phone.page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a wiped browser restores itself, and one without its cookie by the recovery link @hosting", async ({
  profile,
}) => {
  const phone = await profile({ now });
  await havePlayed(phone.page, [{ number: 1 }, { number: 2 }]);
  await invite(phone);
  await phone.button("Make a recovery link").click();
  const recovery = (await phone.page.locator("[data-recovery]").getAttribute("data-recovery"))!;
  const storageState = { cookies: await phone.page.context().cookies(), origins: [] };
  const wiped = await profile({ now, storageState });
  await expectPlayed(wiped, 2);
  await wiped.page.goto("software.txt");
  await wiped.page.evaluate(async () => {
    for (const key of Object.keys(localStorage)) if (key.includes("game:")) localStorage.removeItem(key);
    await new Promise((resolve) => (indexedDB.deleteDatabase("wordherd").onsuccess = resolve));
  });
  await expectPlayed(wiped, 2);

  const laptop = await profile({ now });
  await join(laptop, recovery);
  await expectPlayed(laptop, 2);
});

test("what is played offline or during a 503 waits, says so, and catches up", async ({ profile }) => {
  const [phone, laptop] = [await profile({ now }), await profile({ now })];
  await join(laptop, await invite(phone));
  await laptop.open();
  const context = phone.page.context();
  const tab = await context.newPage();
  await tab.goto("en", { waitUntil: "load" });
  await tab.locator("[data-status]").waitFor();
  await tab.keyboard.type(`${WRONG[0]}\n`);
  await expect(laptop.scoredRows).toHaveCount(1);

  await context.setOffline(true);
  await tab.keyboard.type(`${WRONG[1]}\n`);
  await expectStatus(phone, "offline");
  // A closing tab's last request can outlive the simulated outage, though not a real one.
  await tab.evaluate(() => void (window.fetch = () => Promise.reject(new TypeError("Offline"))));
  await tab.close();
  await context.route(EXCHANGE, (route) => route.fulfill({ status: 503 }));
  await context.setOffline(false);
  await expectStatus(phone, "unavailable");
  await expect(laptop.scoredRows).toHaveCount(1);
  await context.unroute(EXCHANGE);
  await phone.page.clock.fastForward(60_000);
  await expectStatus(phone, "saved");
  await expect(laptop.scoredRows).toHaveCount(2);
});

test("the last move is sent as its page closes @hosting", async ({ profile }) => {
  const [phone, laptop] = [await profile({ now }), await profile({ now })];
  await join(laptop, await invite(phone));
  for (const player of [phone, laptop]) await player.open();
  await phone.guess(WRONG[0]);
  await expect(laptop.scoredRows).toHaveCount(1);
  // No timer runs, so only the closing can send it.
  await phone.page.clock.pauseAt(now.getTime() + 600_000);
  await phone.guess(WRONG[1]);
  await expect(phone.scoredRows).toHaveCount(2);
  await phone.page.goto("software.txt");
  await expect(laptop.scoredRows).toHaveCount(2);
});

test("a device is renamed, and a blank or a long name is refused with its reason", async ({ profile }) => {
  const phone = await profile({ now });
  await invite(phone);
  const device = phone.page.locator("[data-device]");
  await device.locator("summary").click();
  const field = device.locator('[name="device"]');
  await expect(field).toBeFocused();
  for (const [name, reason] of [
    [" ", "Type a name."],
    ["x".repeat(200), /too long/],
  ] as const) {
    await field.fill(name);
    await field.press("Enter");
    await expect(device.getByRole("alert")).toHaveText(reason);
  }
  await field.fill("  Kitchen tablet ");
  await field.press("Enter");
  await expect(device.locator("summary bdi")).toHaveText("Kitchen tablet");
  await expect(field).toHaveCount(0);
});

test("a removed device, and one whose data was deleted, is told so and keeps its games", async ({
  profile,
}) => {
  const [phone, laptop] = [await profile({ now }), await profile({ now })];
  await havePlayed(phone.page, [{ number: 1 }]);
  await join(laptop, await invite(phone));
  await confirm(phone, /^Remove/);
  await expect(laptop.page.locator('[data-lost="removed"]')).toContainText("was removed");
  await expect(phone.page.locator("[data-device]")).toHaveCount(1);

  await join(laptop, await invite(phone));
  await confirm(phone, "Delete everything from the server");
  await expect(phone.page.getByText("has been deleted from the server")).toBeVisible();
  await expect(laptop.page.locator('[data-lost="unknown"]')).toContainText("does not know");
  expect(await phone.page.context().cookies()).toEqual([]);
  for (const player of [phone, laptop]) await expectPlayed(player, 1);
});

test("deleting all data stops sync here, so nothing comes back, and other devices keep theirs", async ({
  profile,
}) => {
  const [phone, laptop] = [await profile({ now }), await profile({ now })];
  await havePlayed(phone.page, [{ number: 1 }]);
  await join(laptop, await invite(phone));
  await expectPlayed(laptop, 1);
  await laptop.page.getByText("through sync").waitFor();
  await laptop.button("Delete all my data").click();
  await expect(laptop.dialog).toContainText("also stops syncing");
  await action(laptop, "confirm").click();
  await laptop.page.getByText("Your data has been deleted.").waitFor();
  expect(await laptop.page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  expect(await laptop.page.context().cookies()).toEqual([]);
  await expectPlayed(phone, 1);
});

for (const [locale, colorScheme] of [
  ["en", "light"],
  ["he", "dark"],
] as const)
  test(`the page is accessible and fits a small phone: ${locale}, ${colorScheme}`, async ({ profile }) => {
    test.skip(!LOCALES.includes(locale), "not in this build");
    const options = { colorScheme, viewport: { width: 320, height: 640 } };
    const [phone, laptop] = [await profile(options), await profile(options)];
    const link = await invite(phone, locale);
    expect(link).toContain(`/${locale}/sync#`);
    await audit(phone);
    await laptop.page.goto(`${locale}/sync`);
    await action(laptop, "start").waitFor();
    await audit(laptop);
    await join(laptop, link);
    await laptop.page.locator("[data-device] button").click();
    await audit(laptop);
    for (const { page } of [phone, laptop])
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
