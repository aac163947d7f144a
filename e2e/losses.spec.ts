// What a player is told when sync, a group or a recovery link is taken away, or the server is closed.
import { violations } from "./support/axe";
import type { Player } from "./support/player";
import { expect, test } from "./support/profiles";
import { action, addDevice, joinAs, NOON as now, start } from "./support/server-steps";

const lost = ({ page }: Player) => page.locator("[data-lost]");
/** A game's page fetches React after a pause. */
const PAUSED = { timeout: 15_000 };

async function expectToldEverywhere(player: Player, text: string) {
  for (const path of ["en/groups", "en/today", "en/colors"]) {
    await player.page.goto(path);
    await expect(lost(player).first()).toContainText(text, PAUSED);
  }
}

async function removeOtherDevice(player: Player, told: string) {
  await player.button(/^Remove/).click();
  await expect(player.dialog).toContainText(told);
  await action(player, "confirm").click();
  await expect(player.page.locator("[data-device]")).toHaveCount(1);
}

test("a member who was removed while away is told on any page, until they close it", async ({ profile }) => {
  const [ada, ben] = [await profile({ now }), await profile({ now, viewport: { width: 320, height: 568 } })];
  await joinAs(ben, await start(ada, "en/groups", { title: "<b>Family" }), "Ben");
  await ben.page.goto("software.txt");
  await ada.button("Members and names").click();
  await ada.button(/^Remove/).click();
  await action(ada, "confirm").click();
  await expect(ada.page.locator("[data-player]")).toHaveCount(1);
  await expectToldEverywhere(ben, "no longer in the group “\u2068<b>Family");
  for (const part of [lost(ben), ben.button("Menu"), ben.key("Enter")])
    await expect(part).toBeInViewport({ ratio: 1 });
  expect(await violations(ben.page)).toEqual([]);
  await ben.button("Close").click();
  await ben.page.goto("en/groups");
  await action(ben, "start").waitFor();
  await expect(lost(ben)).toHaveCount(0);
});

test("a removed device is told on any page, and no longer once it has joined again @hosting", async ({
  profile,
}) => {
  const [phone, laptop] = [await profile({ now }), await profile({ now })];
  await addDevice(phone, laptop);
  await laptop.page.goto("software.txt");
  await removeOtherDevice(phone, "stops syncing");
  await expectToldEverywhere(laptop, "was removed");
  await addDevice(phone, laptop);
  await laptop.page.goto("en/today");
  await laptop.page.getByRole("link", { name: "Race" }).waitFor();
  await expect(lost(laptop)).toHaveCount(0);
});

test("a synced member whom the server does not know, as after a restore, is told of both", async ({
  profile,
}) => {
  const ada = await profile({ now });
  await start(ada, "en/groups", { title: "Family" });
  await start(ada, "en/sync");
  await ada.page.goto("software.txt");
  const [cookie] = await ada.page.context().cookies();
  await ada.page.context().addCookies([{ ...cookie, value: "x".repeat(32) }]);
  await expectToldEverywhere(ada, "does not know this device");
  await expect(lost(ada).last()).toContainText("Family");
});

test("removing a device says whether the recovery link ends, and then offers a new one", async ({
  profile,
}) => {
  const [phone, laptop] = [await profile({ now }), await profile({ now })];
  const warning = laptop.page.getByText("You have no recovery link.");
  await addDevice(phone, laptop);
  await expect(warning).toBeVisible();
  await phone.button("Make a recovery link").click();
  await expect(warning).toHaveCount(0);
  await removeOtherDevice(laptop, "Your recovery link will stop working");
  await expect(warning).toBeInViewport();
  await expect(laptop.button("Make a recovery link")).toBeFocused();
  await laptop.page.keyboard.press("Enter");
  await laptop.page.locator("[data-recovery]").waitFor();
  await laptop.page.locator("summary").last().click();
  await expect(laptop.page.locator("details").last()).toContainText(
    "recovery link that you have now will stop",
  );

  await addDevice(laptop, phone);
  await removeOtherDevice(laptop, "Your recovery link keeps working");
  await expect(warning).toHaveCount(0);
});

test("a closed server says so in place of each form, except to its players", async ({ profile }) => {
  const [ada, ben] = [await profile({ now }), await profile({ now })];
  const links = [await start(ada, "en/groups"), await start(ada, "en/race")];
  for (const { page } of [ada, ben])
    await page.route("**/session.json", async (route) =>
      route.fulfill({ json: { ...(await (await route.fetch()).json()), closed: true } }),
    );
  const note = ben.page.getByText("takes no new players");
  for (const path of ["en/groups", "en/race", "en/sync", ...links]) {
    await ben.page.goto(path);
    await note.waitFor();
    await expect(ben.page.locator('[data-action="start"], [name="player"]')).toHaveCount(0);
  }
  await start(ben, "en/pack", { words: "cat" });
  await note.waitFor();
  await expect(ben.button("Make a short link")).toHaveCount(0);
  await start(ada, "en/sync");
});
