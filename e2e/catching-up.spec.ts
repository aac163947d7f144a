import type { Player } from "./support/player";
import { expect, test } from "./support/profiles";
import { startProxy } from "./support/proxy";
import { action, addDevice, joinAs, NOON as now, start, winAndPost, winIn } from "./support/server-steps";

const score = ({ page }: Player, name: string) =>
  page.getByRole("row").filter({ hasText: name }).locator("[data-score]").first();

async function givePack(owner: Player) {
  const link = await start(owner, "en/pack", { title: "Pets", words: "cat\ndog" });
  await owner.button(/Give it to/).click();
  await owner.page.getByRole("link", { name: /This pack is in/ }).waitFor();
  return link;
}

for (const passes of ["nothing", "the headers", "the first piece"] as const)
  test(`behind a proxy that passes ${passes} of the stream, all catches up in 15 s`, async ({
    profile,
    baseURL,
  }) => {
    test.slow();
    const proxy = await startProxy(baseURL, passes);
    const [phone, laptop] = [await profile({ now }), await profile({ now, baseURL: proxy.url })];
    const proxied = (link: string) => link.replace(new URL(baseURL).origin, new URL(proxy.url).origin);
    await start(phone, "en/groups", { player: "Ada" });
    await laptop.page.goto(proxied(await start(phone, "en/sync")));
    await action(laptop, "join").click();
    await expect(laptop.page.locator("[data-device]")).toHaveCount(2);
    const [groups, stats] = [await laptop.page.context().newPage(), await laptop.page.context().newPage()];
    await stats.goto("en/stats");
    await groups.goto("en/groups");
    await expect(groups.locator("[data-played]")).toHaveAttribute("data-played", "0");
    // The page's time stands still, and then runs for 15 s at once.
    await laptop.page.clock.pauseAt((await groups.evaluate(() => Date.now())) + 10_000);

    await phone.button("Make a recovery link").click();
    await givePack(phone);
    await phone.open();
    await winIn(phone, 2);
    await phone.page.goto("en/groups");
    await expect(score(phone, "You")).toHaveText("2");
    await phone.page.goto("en/sync");
    await expect(phone.page.locator("[data-sync]")).toHaveAttribute("data-sync", "saved");
    await laptop.page.clock.runFor(15_000);
    await expect(groups.locator("[data-played]")).toHaveAttribute("data-played", "1");
    await expect(groups.getByRole("link", { name: /Pets/ })).toBeVisible();
    await expect(laptop.button("Replace the recovery link")).toBeVisible();
    await expect
      .poll(() => stats.evaluate(() => localStorage["wordherd:game:en/mastermind/18"]))
      .toContain("finishedAt");
    proxy.stop();
  });

test("of a puzzle finished on two devices, the group keeps the play that sync keeps", async ({ profile }) => {
  const later = new Date(now.getTime() + 3_600_000);
  const [phone, laptop, ben] = [
    await profile({ now }),
    await profile({ now: later }),
    await profile({ now }),
  ];
  await joinAs(ben, await start(phone, "en/groups", { player: "Ada" }), "Ben");
  await addDevice(phone, laptop);
  await phone.open();
  await phone.page.route("**/api/v1/**", (route) => route.abort());
  await winIn(phone, 4);
  await laptop.open();
  await winAndPost(laptop, 2);
  await expect(score(ben, "Ada")).toHaveText("2");
  await laptop.page.close();
  await phone.page.unrouteAll();
  await phone.page.reload();
  await expect(score(ben, "Ada")).toHaveText("4", { timeout: 15_000 });
});

test("and so it does of a word in a group's pack", async ({ profile }) => {
  const later = new Date(now.getTime() + 3_600_000);
  const [phone, laptop] = [await profile({ now }), await profile({ now: later })];
  await start(phone, "en/groups");
  const link = await givePack(phone);
  await addDevice(phone, laptop);
  const marks = async () => (await (await phone.page.request.get("api/v1/packs")).json()).packs[0].marks;
  await phone.page.route("**/api/v1/**", (route) => route.abort());
  for (const player of [phone, laptop]) {
    await player.page.goto(link);
    await action(player, "go").click();
    await expect(player.game).toHaveAttribute("data-status", "playing");
  }
  await phone.giveUp();
  await laptop.guess("cat");
  await expect.poll(marks).toBe("1");
  await laptop.page.close();
  await phone.page.unrouteAll();
  await phone.page.reload();
  await expect.poll(marks, { timeout: 15_000 }).toBe("0");
});

test("on plain HTTP, behind a proxy that changes Host, a group and sync work @hosting", async ({
  profile,
  baseURL,
}) => {
  const { url, stop } = await startProxy(baseURL, "all");
  // Browsers treat loopback like HTTPS, so this uses a host name, and sends its requests to our proxy.
  const named = {
    now,
    proxy: { server: new URL(url).origin },
    baseURL: url.replace(/127[\d.:]+/, "words.test"),
  };
  const [ada, ben] = [await profile(named), await profile(named)];
  await joinAs(ben, await start(ada, "en/groups", { player: "Ada" }), "Ben");
  expect(await ada.page.evaluate(() => isSecureContext)).toBe(false);
  await ben.open();
  await winAndPost(ben, 2);
  await ben.page.goto("en/groups");
  await expect(score(ada, "Ben")).toHaveText("2");
  await start(ben, "en/sync");
  await expect(ben.page.locator("[data-sync]")).toHaveAttribute("data-sync", "saved");
  stop();
});
