import type { Player } from "./support/player";
import { expect, test } from "./support/profiles";
import { action, joinAs, NOON as now, shorten, start, winAndPost, winIn } from "./support/server-steps";

const ONLY_HERE = "kept only in this browser";

async function deleteAll(player: Player, ...told: string[]) {
  await action(player, "delete").click();
  for (const text of told) await expect(player.dialog).toContainText(text);
  await action(player, "confirm").click();
}

async function expectNothingLeft({ page }: Player) {
  await page.getByText("Your data has been deleted.").waitFor();
  await expect(page.getByText(ONLY_HERE)).toBeVisible();
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  expect(await page.context().cookies()).toEqual([]);
}

async function expectGone({ page }: Player, link: string) {
  await page.goto(link);
  await expect(page.getByText("no longer on the server")).toBeVisible();
}

for (const [who, isSynced] of [
  ["with sync off", false],
  ["on their only synced device", true],
] as const)
  test(`a member ${who} deletes their name, results and cookie too @hosting`, async ({ profile }) => {
    const [ada, ben] = [await profile({ now }), await profile({ now })];
    await joinAs(ben, await start(ada, "en/groups"), "Ben");
    await ben.open();
    await winAndPost(ben, 2);
    await expect(ada.page.locator('[data-player="Ben"]')).toHaveAttribute("data-played", "1");
    if (isSynced) await start(ben, "en/sync");
    await ben.page.goto("en/stats");
    await expect(ben.page.locator("#data")).toContainText("on the server");
    await deleteAll(ben, "name and results");
    await expectNothingLeft(ben);
    await expect(ada.page.locator("[data-player]")).toHaveCount(1);
  });

test("a racer's seat goes, and a maker's short links", async ({ profile }) => {
  const [ada, ben] = [await profile(), await profile()];
  await joinAs(ben, await start(ada, "en/race"), "Ben");
  const link = await shorten(ben, "Pets");
  await ben.page.goto("en/stats");
  await deleteAll(ben, "races", "short links");
  await expectNothingLeft(ben);
  await expect(ada.page.locator("[data-player]")).toHaveCount(1);
  await expectGone(ada, link);
});

test("if the server cannot be told, nothing is deleted and the page says so", async ({ profile }) => {
  const ada = await profile({ now });
  const { page } = ada;
  await start(ada, "en/groups");
  await ada.open();
  await winIn(ada, 1);
  await page.route("**/api/v1/**", (route) => route.abort());
  await page.goto("en/stats");
  await expect(page.locator("#data")).toContainText("on the server");
  await deleteAll(ada, "name and results");
  await page.getByText("could not be told").waitFor();
  await expect(page.locator('[data-figure="played"]')).toContainText("1");
  await page.unrouteAll();
  await deleteAll(ada);
  await expectNothingLeft(ada);
});

test("somebody who has sent nothing deletes without a server, and is promised no more", async ({
  profile,
}) => {
  const ada = await profile({ now });
  await ada.page.route("**/api/v1/**", (route) => route.abort());
  await ada.page.goto("en/stats", { waitUntil: "networkidle" });
  await deleteAll(ada);
  await ada.page.getByText("the server could not be reached").waitFor();
  expect(await ada.page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});

test("a maker finds their short links again, and takes one down @hosting", async ({ profile }) => {
  const [ada, ben] = [await profile(), await profile()];
  const [pets, farm, bens] = [
    await shorten(ada, "Pets"),
    await shorten(ada, "Farm"),
    await shorten(ben, "Pets"),
  ];
  await ada.page.goto("en/pack");
  await expect(ada.page.locator("[data-short] a")).toHaveText([farm, pets]);
  await ada.page.locator(`[data-short="${pets}"] button`).click();
  await action(ada, "confirm").click();
  await expect(ada.page.locator("[data-short] a")).toHaveText([farm]);
  await expectGone(ada, pets);
  await ada.page.goto(bens);
  await action(ada, "go").waitFor();
  expect(await ada.page.context().cookies()).toEqual([]);

  await start(ada, "en/sync");
  await ada.button("Delete everything from the server").click();
  await expect(ada.dialog).toContainText("short links");
  await action(ada, "confirm").click();
  await ada.page.getByText("has been deleted from the server").waitFor();
  await expectGone(ben, farm);
});

test("a short link whose answer was lost is taken down too", async ({ profile }) => {
  const ada = await profile();
  let link = "";
  await ada.page.route("**/pack-links", async (route) => {
    ({ link } = await (await route.fetch()).json());
    await route.abort();
  });
  await start(ada, "en/pack", { words: "cat" });
  await ada.button("Make a short link").click();
  await ada.page.getByText("No connection").waitFor();
  await ada.page.goto("en/stats");
  await deleteAll(ada, "short links");
  await expectNothingLeft(ada);
  await expectGone(ada, `en/pack#s=${link}`);
});
