// A friend who joins in a chat app's browser and plays in their usual one, and an owner who is gone.
import { audit } from "./support/audit";
import { expectPlayed, startGroup, win } from "./support/group-steps";
import type { Player } from "./support/player";
import { expect, test } from "./support/profiles";
import { action, addDevice, DAY, joinAs, NOON as now, noonOf } from "./support/server-steps";

const options = {
  now: noonOf(DAY - 1),
  viewport: { width: 320, height: 568 },
  reducedMotion: "reduce",
} as const;

test.describe.configure({ timeout: 180_000 });
test.use({ actionTimeout: 20_000 });

/** Eve joins and plays in the chat's browser, and plays in her usual one. Then the next day begins. */
async function joinInChat(ada: Player, chat: Player, usual: Player) {
  const link = await startGroup(ada, { title: "Family", player: "Ada" });
  await joinAs(chat, link, "Eve");
  await win(chat, 2, "colors", DAY - 1);
  await win(usual, 3, "mastermind", DAY - 1);
  await expectPlayed(ada, { Eve: 1, Ada: 0 });
  for (const { page } of [ada, chat, usual]) await page.clock.setSystemTime(now);
  return link;
}

test("a link makes two browsers one member, and the one that syncs keeps its devices", async ({
  profile,
}) => {
  const [ada, chat, usual, laptop] = [
    await profile(options),
    await profile(options),
    await profile(options),
    await profile({ now }),
  ];
  await addDevice(usual, laptop);
  await joinInChat(ada, chat, usual);
  await usual.page.goto(ada.page.url());
  await expect(usual.page.getByText("This browser is not in that group.")).toBeVisible();
  await audit(usual, "a stranger");

  await chat.page.goto("en/groups");
  await chat.button("I also play in another browser").click();
  await chat.button("Make a link").click();
  const link = await chat.dialog.getByRole("textbox").inputValue();
  await audit(chat, "the link");
  await usual.page.goto(link);
  await action(usual, "join").waitFor();
  await audit(usual, "the question");
  await action(usual, "join").dblclick();
  await usual.page.getByRole("heading", { name: "Family" }).waitFor();
  await expectPlayed(usual, { Eve: 2, Ada: 0 });
  await win(laptop, 1);
  for (const player of [ada, chat]) await expectPlayed(player, { Eve: 3, Ada: 0 });
  await chat.open("en");
  await expect(chat.game).toHaveAttribute("data-status", "won");
  await expect(chat.page.locator("[data-lost]")).toHaveCount(0);
  await laptop.page.waitForFunction((day) => localStorage[`wordherd:game:en/colors/${day}`], DAY - 1);
});

test("without the first browser, a friend says who they are and the owner merges the two", async ({
  profile,
}) => {
  const [ada, chat, usual] = [await profile(options), await profile(options), await profile(options)];
  await usual.page.goto(await joinInChat(ada, chat, usual));
  await usual.page.locator('[name="player"]').fill("Eve");
  await action(usual, "join").click();
  await usual.button("Yes, that is me").waitFor();
  await audit(usual, "a taken name");
  await usual.button("Yes, that is me").click();
  await expect(usual.page.locator("[data-claim]")).toContainText(/Or ask .Ada./);
  await expectPlayed(ada, { Eve: 1, Ada: 0, "Eve 2": 0 });
  await audit(usual, "a claim");

  await ada.button("Keep apart").click();
  await expect(usual.page.locator("[data-claim]")).toHaveCount(0);
  await usual.button("I also play in another browser").click();
  await usual.dialog.getByRole("combobox").selectOption("Eve");
  await usual.button("Yes, that is me").click();
  await ada.button("Merge").click();
  await action(ada, "confirm").click();
  for (const player of [ada, usual]) await expectPlayed(player, { Eve: 2, Ada: 0 });
  await expect(usual.page.locator("[data-claim], [data-lost]")).toHaveCount(0);
});

test("a member takes over from an owner who has no device left", async ({ profile }) => {
  const [ada, ben] = [await profile(options), await profile(options)];
  await joinAs(ben, await startGroup(ada, { player: "Ada" }), "Ben");
  await expect(ben.button("Take over the group")).toHaveCount(0);
  await ada.page.goto("en/sync");
  await action(ada, "start").click();
  await ada.button("Make a recovery link").click();
  await ada.button("Replace the recovery link").waitFor();
  await ada.button("Stop on this device").click();
  await action(ada, "confirm").click();
  await action(ada, "start").waitFor();

  await ben.page.reload();
  await ben.button("Take over the group").click();
  await action(ben, "confirm").click();
  await ben.button("Members and names").click();
  await expect(ben.dialog.getByRole("listitem").filter({ hasText: "owner" }).last()).toHaveText("Benowner");
});
